editor_sources += files(
  'fl-check-runner.c',
  'fl-problem-marks.c',
  'fl-problem-row.c',
  'fl-problem-rows.c',
  'fl-problem-search.c',
  'fl-problems-area.c',
  'fl-problems-panel.c',
  'fl-problems-toggle.c',
  'fl-route-walker.c',
  'fl-severity-icon.c',
)
