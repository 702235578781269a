needs = [editor_widgets_dep, editor_toolbox_dep]
sources = files(
  'fl-corners-dialog.c',
  'fl-edge-snapper.c',
  'fl-import-dialog.c',
  'fl-scanning.c',
  'fl-scribble-select-tool.c',
  'fl-scribble-tool.c',
  'fl-trace-controls.c',
  'fl-tracing-actions.c',
  'fl-tracing-bar.c',
  'fl-underlay-grip.c',
  'fl-underlay-view.c',
)
