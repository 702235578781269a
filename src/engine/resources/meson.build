engine_sources += files(
  'fl-binary.c',
  'fl-charset.c',
  'fl-game-file.c',
  'fl-items.c',
  'fl-logic.c',
  'fl-opcodes.c',
  'fl-sound.c',
  'fl-view-codec.c',
  'fl-words.c',
)
