needs = [build_dep, formats_dep]
sources = files(
  'fl-agi-write.c',
  'fl-losses.c',
  'fl-output-game.c',
  'fl-output-rooms.c',
  'fl-write-back-losses.c',
)
