editor_sources += files(
  'fl-problem-marks.c',
  'fl-problem-row.c',
  'fl-problem-search.c',
  'fl-problems-area.c',
  'fl-problems-panel.c',
  'fl-problems-toggle.c',
  'fl-severity-icon.c',
)
