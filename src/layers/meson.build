needs = [agi_dep, libm]
sources = files(
  'fl-delta.c',
  'fl-depth.c',
  'fl-drawing.c',
  'fl-history.c',
  'fl-node.c',
  'fl-object.c',
  'fl-patch.c',
  'fl-raster.c',
  'fl-renderer.c',
  'fl-shape.c',
  'fl-stored-image.c',
  'fl-surface.c',
)
