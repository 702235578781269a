needs = [build_dep, cgif, formats_dep, playback_dep]
sources = files(
  'fl-agi-write.c',
  'fl-drawing-gif.c',
  'fl-gif.c',
  'fl-losses.c',
  'fl-output-game.c',
  'fl-output-rooms.c',
  'fl-write-back-losses.c',
)
