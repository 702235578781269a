needs = [editor_widgets_dep, editor_rooms_dep, gtksourceview]
sources = files(
  'fl-diagnostic-list.c',
  'fl-item-list.c',
  'fl-list-editor.c',
  'fl-list-row.c',
  'fl-logic-buffer.c',
  'fl-logic-completion.c',
  'fl-logic-editor.c',
  'fl-logic-page.c',
  'fl-logic-search.c',
  'fl-word-list.c',
)
