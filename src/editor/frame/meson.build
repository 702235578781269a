editor_sources += files(
  'fl-focus-keeper.c',
  'fl-lazy-page.c',
  'fl-name-popover.c',
  'fl-pane-frame.c',
  'fl-places.c',
  'fl-room-page.c',
  'fl-row-slot.c',
  'fl-status-line.c',
  'fl-tooltip.c',
  'fl-view-area.c',
  'fl-window.c',
)
