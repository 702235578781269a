compile_sources += files(
  'fl-completion.c',
  'fl-facts.c',
  'fl-names.c',
  'fl-resolver.c',
  'fl-shadowing.c',
  'fl-vocabulary.c',
)
