needs = [editor_widgets_dep, editor_toolbox_dep]
sources = files(
  'fl-cel-art.c',
  'fl-cel-grid.c',
  'fl-cel-panel.c',
  'fl-loop-preview.c',
  'fl-sheet-dialog.c',
  'fl-sprite-actions.c',
  'fl-sprite-files.c',
  'fl-sprite-list.c',
  'fl-sprite-row.c',
  'fl-sprites-page.c',
)
