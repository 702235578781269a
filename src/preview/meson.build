preview_sources = []
preview_includes = include_directories('.')
preview_needs = [engine_dep, gtk]

preview_dep = declare_dependency(
  link_with: static_library(
    'preview',
    preview_sources,
    include_directories: preview_includes,
    dependencies: preview_needs,
  ),
  include_directories: preview_includes,
  dependencies: preview_needs,
)
