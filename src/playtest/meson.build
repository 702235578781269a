playtest_sources = files(
  'fl-ego-view.c',
  'fl-playtest.c',
  'fl-recorder.c',
  'fl-script.c',
  'fl-state.c',
  'fl-watch.c',
)
playtest_includes = include_directories('.')
playtest_needs = [formats_dep]

playtest_dep = declare_dependency(
  link_with: static_library(
    'playtest',
    playtest_sources,
    include_directories: playtest_includes,
    dependencies: playtest_needs,
  ),
  include_directories: playtest_includes,
  dependencies: playtest_needs,
)
