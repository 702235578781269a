needs = [editor_widgets_dep, editor_toolbox_dep]
sources = files(
  'fl-depth-actions.c',
  'fl-depth-bar.c',
  'fl-floor-tool.c',
  'fl-ground-marks.c',
  'fl-object-actions.c',
  'fl-object-marks.c',
  'fl-object-menu.c',
  'fl-object-row.c',
  'fl-objects-panel.c',
  'fl-pointer-ego.c',
)
