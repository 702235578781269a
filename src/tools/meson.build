tools_sources = files(
  'fl-brush.c',
  'fl-easel-part.c',
  'fl-easel-properties.c',
  'fl-easel.c',
  'fl-floating.c',
  'fl-flood.c',
  'fl-ink-names.c',
  'fl-input.c',
  'fl-lift.c',
  'fl-make-object.c',
  'fl-mask.c',
  'fl-paint.c',
  'fl-part.c',
  'fl-selection.c',
  'fl-simplify.c',
  'fl-tool.c',
  'parts/fl-gestures.c',
  'parts/fl-inks-look.c',
  'parts/fl-inks-move.c',
  'parts/fl-inks-paint.c',
  'parts/fl-inks-recolour.c',
  'parts/fl-painting.c',
  'parts/fl-recipes.c',
  'parts/fl-stroke.c',
  'parts/fl-tool-shapes.c',
)
tools_includes = include_directories('.')
tools_needs = [layers_dep, libm, dependency('gobject-2.0', include_type: 'system')]

tools_dep = declare_dependency(
  link_with: static_library(
    'tools',
    tools_sources,
    include_directories: [tools_includes, 'parts'],
    dependencies: tools_needs,
  ),
  include_directories: tools_includes,
  dependencies: tools_needs,
)
