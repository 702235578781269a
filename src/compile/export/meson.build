compile_sources += files('fl-export.c', 'fl-heap.c', 'fl-picture-cache.c')
