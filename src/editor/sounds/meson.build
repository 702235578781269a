needs = [editor_widgets_dep]
sources = files(
  'fl-midi-form.c',
  'fl-note-grid.c',
  'fl-note-layout.c',
  'fl-note-painter.c',
  'fl-sound-actions.c',
  'fl-sound-files.c',
  'fl-sounds-page.c',
)
