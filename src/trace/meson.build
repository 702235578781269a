needs = [images_dep]
sources = files(
  'fl-convert.c',
  'fl-darkness.c',
  'fl-layer-values.c',
  'fl-line-art.c',
  'fl-perspective.c',
  'fl-photo.c',
  'fl-trace.c',
)
