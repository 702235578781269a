needs = [encoder_dep, gal_dep]
sources = files(
  'fl-batch.c',
  'fl-builder.c',
  'fl-dos-view.c',
  'fl-export.c',
  'fl-heap.c',
  'fl-overlays.c',
  'fl-picture-cache.c',
  'fl-picture-provider.c',
  'fl-stand-in.c',
)
