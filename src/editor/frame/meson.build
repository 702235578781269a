editor_sources += files(
  'fl-pane-frame.c',
  'fl-room-page.c',
  'fl-session.c',
  'fl-status-line.c',
  'fl-view-actions.c',
  'fl-window.c',
)
