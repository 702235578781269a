compile_sources += files(
  'fl-completion.c',
  'fl-facts.c',
  'fl-item-words.c',
  'fl-name-search.c',
  'fl-names.c',
  'fl-resolver.c',
  'fl-shadowing.c',
  'fl-vocabulary.c',
)
