formats_sources = []
formats_includes = include_directories('.')
formats_needs = [compile_dep, json_glib, libpng]

formats_dep = declare_dependency(
  link_with: static_library(
    'formats',
    formats_sources,
    include_directories: formats_includes,
    dependencies: formats_needs,
  ),
  include_directories: formats_includes,
  dependencies: formats_needs,
)
