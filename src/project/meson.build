project_sources = []
project_includes = include_directories('.')
project_needs = [layers_dep]

project_dep = declare_dependency(
  link_with: static_library(
    'project',
    project_sources,
    include_directories: project_includes,
    dependencies: project_needs,
  ),
  include_directories: project_includes,
  dependencies: project_needs,
)
