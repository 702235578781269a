engine_sources += files(
  'fl-binary.c',
  'fl-charset.c',
  'fl-items.c',
  'fl-logic-opcodes.c',
  'fl-logic.c',
  'fl-sound.c',
  'fl-symbols.c',
  'fl-view-codec.c',
  'fl-words.c',
)
