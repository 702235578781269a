needs = [layers_dep, gdk_pixbuf, lcms, libarchive, libexif, libpng]
sources = files(
  'fl-aseprite.c',
  'fl-colour-match.c',
  'fl-histogram.c',
  'fl-image-chunks.c',
  'fl-image-file.c',
  'fl-image.c',
  'fl-layer-images.c',
  'fl-layered-image.c',
  'fl-openraster.c',
  'fl-palette-map.c',
  'fl-pixel-aspect.c',
  'fl-png.c',
  'fl-quantise.c',
  'fl-room-image.c',
)
