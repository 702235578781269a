needs = [editor_widgets_dep]
sources = files(
  'fl-problem-marks.c',
  'fl-problem-row.c',
  'fl-problems-panel.c',
  'fl-problems-toggle.c',
  'fl-severity-icon.c',
)
