compile_sources += files(
  'fl-character.c',
  'fl-diagnostics.c',
  'fl-lexer.c',
  'fl-parser-expressions.c',
  'fl-parser-phrases.c',
  'fl-parser-texts.c',
  'fl-parser.c',
  'fl-phrases.c',
  'fl-spelling.c',
)
