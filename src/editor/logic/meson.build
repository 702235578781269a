editor_sources += files(
  'fl-catalogue.c',
  'fl-item-catalogue.c',
  'fl-logic-area.c',
  'fl-logic-buffer.c',
  'fl-logic-completion.c',
  'fl-logic-editor.c',
  'fl-logic-page.c',
  'fl-logic-search.c',
  'fl-mistake-list.c',
  'fl-word-catalogue.c',
)
