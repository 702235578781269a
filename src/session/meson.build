needs = [check_dep, export_dep, playback_dep, playtest_dep, tools_dep, trace_dep]
sources = files(
  'fl-check-runner.c',
  'fl-edit-site.c',
  'fl-export-job.c',
  'fl-job.c',
  'fl-layer-import.c',
  'fl-link-consent.c',
  'fl-link-watcher.c',
  'fl-live-game.c',
  'fl-node-list.c',
  'fl-object-edits.c',
  'fl-route-walker.c',
  'fl-session.c',
  'fl-size-estimator.c',
  'fl-sprite-edit.c',
  'fl-sprite-editor.c',
  'fl-tracer.c',
)
