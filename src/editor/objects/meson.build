editor_sources += files(
  'fl-depth-bar.c',
  'fl-object-actions.c',
  'fl-object-marks.c',
  'fl-object-row.c',
  'fl-objects-area.c',
  'fl-objects-panel.c',
  'fl-pointer-ego.c',
)
