compile_sources += files(
  'fl-actor-motion.c',
  'fl-actor-presence.c',
  'fl-answers.c',
  'fl-ego.c',
  'fl-generator.c',
  'fl-main-logic.c',
  'fl-restore-logic.c',
  'fl-room-logic.c',
  'fl-symbol-table.c',
  'fl-timers.c',
)
