needs = [editor_widgets_dep, editor_toolbox_dep]
sources = files(
  'fl-convert-dialog.c',
  'fl-corners-dialog.c',
  'fl-import-dialog.c',
  'fl-scanning.c',
  'fl-tracing-actions.c',
  'fl-tracing-bar.c',
  'fl-underlay-grip.c',
  'fl-underlay-view.c',
)
