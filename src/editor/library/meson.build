needs = [editor_widgets_dep, editor_rooms_dep, scenery_dep]
sources = files(
  'fl-library-actions.c',
  'fl-library-item.c',
  'fl-library-panel.c',
)
