needs = [check_dep, export_dep, playback_dep, playtest_dep, tools_dep, trace_dep]
sources = files(
  'fl-sprite-edit.c',
)
