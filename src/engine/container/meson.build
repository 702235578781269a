engine_sources += files(
  'fl-agi-reader.c',
  'fl-agi-record.c',
  'fl-agi-writer.c',
  'fl-game-file.c',
)
