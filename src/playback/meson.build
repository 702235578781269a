needs = [engine_dep, gio]
sources = files(
  'fl-playback.c',
  'fl-draw-animation.c',
)
