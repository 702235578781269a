needs = [editor_widgets_dep]
sources = files(
  'fl-note-grid.c',
  'fl-note-layout.c',
  'fl-note-painter.c',
  'fl-sound-actions.c',
  'fl-sounds-page.c',
)
