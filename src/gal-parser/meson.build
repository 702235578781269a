needs = [bytecode_dep, engine_dep, project_dep, unistring]
subfolders = ['sema', 'syntax']
sources = files(
  'fl-mentions.c',
  'sema/fl-completion.c',
  'sema/fl-item-words.c',
  'sema/fl-name-search.c',
  'sema/fl-names.c',
  'sema/fl-resolver.c',
  'sema/fl-shadowing.c',
  'sema/fl-summary.c',
  'sema/fl-vocabulary.c',
  'syntax/fl-character.c',
  'syntax/fl-lexer.c',
  'syntax/fl-parser-expressions.c',
  'syntax/fl-parser-phrases.c',
  'syntax/fl-parser-texts.c',
  'syntax/fl-parser.c',
  'syntax/fl-phrases.c',
  'syntax/fl-spelling.c',
)
