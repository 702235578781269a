compile_sources += files(
  'fl-batch.c',
  'fl-dos-view.c',
  'fl-export.c',
  'fl-heap.c',
  'fl-overlays.c',
  'fl-picture-cache.c',
)
