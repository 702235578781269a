# A folder sees only the headers of the folders that it depends on, so a stray include fails.
subdir('engine')
subdir('layers')
subdir('tools')
subdir('project')
subdir('project/merge')
subdir('compile')
subdir('check')
subdir('formats')
subdir('trace')
subdir('playtest')
subdir('canvas')
subdir('preview')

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
  c_args: '-DFL_SCHEMA_DIR="@0@"'.format(get_option('prefix') / get_option('datadir') / 'glib-2.0/schemas'),
  dependencies: editor_needs,
  install: true,
)
