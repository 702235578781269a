layers_sources = []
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
