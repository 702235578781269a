needs = [editor_widgets_dep]
sources = files(
  'fl-room-actions.c',
  'fl-room-chooser.c',
  'fl-room-item.c',
  'fl-room-picker.c',
  'fl-rooms-button.c',
)
