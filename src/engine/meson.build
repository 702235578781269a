libarchive = dependency('libarchive', include_type: 'system')

engine_sources = files('fl-error.c', 'fl-game.c', 'fl-keys.c', 'fl-planes.c', 'fl-rules.c', 'fl-view.c', 'fl-walker.c')
engine_includes = include_directories('.', 'container', 'picture', 'resources')
subdir('container')
subdir('picture')
subdir('resources')
subdir('vm')

engine_dep = declare_dependency(
  link_with: static_library(
    'engine',
    engine_sources,
    include_directories: [engine_includes, 'vm'],
    dependencies: [glib, libarchive],
  ),
  include_directories: engine_includes,
  dependencies: glib,
)
