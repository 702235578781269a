cli_sources = files(
  'fl-cli.c',
  'fl-command-new.c',
  'main.c',
)
cli_needs = [formats_dep, playtest_dep]
