# Each folder is a library, as in src/, and may need only those that are listed before it.
foreach name : [
  'widgets',
  'rooms',
  'toolbox',
  'objects',
  'library',
  'tracing',
  'play',
  'problems',
  'export',
  'world',
  'sprites',
  'logic',
  'sounds',
  'room-page',
  'app',
]
  subdir(name)
  library = static_library('editor-' + name, sources, include_directories: name, dependencies: needs)
  set_variable(
    'editor_@0@_dep'.format(name.underscorify()),
    declare_dependency(link_with: library, include_directories: name, dependencies: needs),
  )
endforeach

editor_sources = files('main.c')
editor_needs = editor_app_dep
