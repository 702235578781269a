needs = [engine_dep, gio]
sources = files(
  'fl-draw-animation.c',
  'fl-playback.c',
)
