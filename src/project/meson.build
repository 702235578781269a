project_sources = files(
  'fl-agi-source.c',
  'fl-cast.c',
  'fl-dismissal.c',
  'fl-footprints.c',
  'fl-logic-file.c',
  'fl-project.c',
  'fl-references.c',
  'fl-room.c',
  'fl-start-state.c',
  'fl-underlay.c',
  'fl-world.c',
)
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
