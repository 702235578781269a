editor_sources += files(
  'fl-focus-keeper.c',
  'fl-lazy-page.c',
  'fl-list-selection.c',
  'fl-name-popover.c',
  'fl-pane-frame.c',
  'fl-room-page.c',
  'fl-status-line.c',
  'fl-view-area.c',
  'fl-window.c',
)
