needs = [
  editor_widgets_dep,
  editor_toolbox_dep,
  editor_objects_dep,
  editor_library_dep,
  editor_tracing_dep,
  editor_play_dep,
  editor_problems_dep,
  editor_export_dep,
  editor_world_dep,
]
sources = files(
  'fl-layer-tints.c',
  'fl-pane-frame.c',
  'fl-preview-share.c',
  'fl-room-page-actions.c',
  'fl-room-page.c',
  'fl-status-line.c',
)
