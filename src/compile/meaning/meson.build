compile_sources += files(
  'fl-completion.c',
  'fl-facts.c',
  'fl-names.c',
  'fl-renaming.c',
  'fl-resolver.c',
  'fl-vocabulary.c',
)
