# Each folder is a library that sees only the headers of what it needs, so a stray include fails.
# Its meson.build sets needs and sources, and subfolders if their headers are found by name alone.
foreach name : [
  'agi',
  'engine',
  'disk',
  'container',
  'playback',
  'encoder',
  'layers',
  'images',
  'project',
  'tools',
  'bytecode',
  'gal-parser',
  'gal',
  'build',
  'check',
  'formats',
  'scenery',
  'export',
  'playtest',
  'trace',
  'session',
  'scaling',
  'canvas',
  'preview',
]
  subfolders = []
  subdir(name)
  includes = [name]
  foreach subfolder : subfolders
    includes += name / subfolder
  endforeach
  library = static_library(name, sources, include_directories: includes, dependencies: needs)
  set_variable(
    name.underscorify() + '_dep',
    declare_dependency(link_with: library, include_directories: includes, dependencies: needs),
  )
endforeach

# Each of these sets NAME_sources and NAME_needs, so that the programs land side by side.
subdir('cli')
subdir('player')
subdir('editor')

cli = executable('footline-cli', cli_sources, dependencies: cli_needs, install: true)
player = executable('footline-player', player_sources, dependencies: player_needs, install: true)
editor = executable(
  'footline',
  editor_sources,
  editor_resources,
  c_args: '-DFL_DATA_DIR="@0@"'.format(get_option('prefix') / get_option('datadir')),
  dependencies: editor_needs,
  install: true,
)
