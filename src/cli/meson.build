cli_sources = files(
  'fl-cli.c',
  'fl-command-new.c',
  'fl-command-play.c',
  'main.c',
)
cli_needs = [formats_dep, playtest_dep]
