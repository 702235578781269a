engine_sources += files(
  'fl-commands.c',
  'fl-cost-map.c',
  'fl-paint-tables.c',
  'fl-painter-fill.c',
  'fl-painter.c',
  'fl-pen.c',
  'fl-picture-writer.c',
  'fl-replay.c',
)
