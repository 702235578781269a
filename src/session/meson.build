needs = [check_dep, export_dep, playback_dep, playtest_dep, tools_dep, trace_dep]
sources = files(
  'fl-node-list.c',
  'fl-sprite-edit.c',
)
