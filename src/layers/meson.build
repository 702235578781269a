layers_sources = files(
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
layers_includes = include_directories('.')
layers_needs = [engine_dep, libm]

layers_dep = declare_dependency(
  link_with: static_library(
    'layers',
    layers_sources,
    include_directories: layers_includes,
    dependencies: layers_needs,
  ),
  include_directories: layers_includes,
  dependencies: layers_needs,
)
