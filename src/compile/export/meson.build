compile_sources += files('fl-export.c', 'fl-heap.c', 'fl-overlays.c', 'fl-picture-cache.c')
