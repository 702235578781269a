tools_sources = []
tools_includes = include_directories('.')
tools_needs = [layers_dep]

tools_dep = declare_dependency(
  link_with: static_library(
    'tools',
    tools_sources,
    include_directories: tools_includes,
    dependencies: tools_needs,
  ),
  include_directories: tools_includes,
  dependencies: tools_needs,
)
