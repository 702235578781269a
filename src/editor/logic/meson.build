editor_sources += files(
  'fl-list-editor.c',
  'fl-item-list.c',
  'fl-logic-area.c',
  'fl-logic-buffer.c',
  'fl-logic-completion.c',
  'fl-logic-editor.c',
  'fl-logic-page.c',
  'fl-logic-search.c',
  'fl-diagnostic-list.c',
  'fl-word-list.c',
)
