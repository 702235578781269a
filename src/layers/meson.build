needs = [disk_dep, libm]
sources = files(
  'fl-components.c',
  'fl-delta.c',
  'fl-depth.c',
  'fl-drawing.c',
  'fl-history.c',
  'fl-ink-names.c',
  'fl-mask.c',
  'fl-node.c',
  'fl-object.c',
  'fl-patch.c',
  'fl-quad.c',
  'fl-raster.c',
  'fl-renderer.c',
  'fl-shape.c',
  'fl-surface.c',
)
