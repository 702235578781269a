cli_sources = files(
  'fl-cli.c',
  'fl-command-check.c',
  'fl-command-convert.c',
  'fl-command-export.c',
  'fl-command-import.c',
  'fl-command-merge.c',
  'fl-command-new.c',
  'fl-command-play.c',
  'fl-command-trace.c',
  'main.c',
)
cli_needs = [check_dep, export_dep, playtest_dep, trace_dep]
