needs = [engine_dep, gio]
sources = files(
  'fl-audio.c',
  'fl-draw-animation.c',
  'fl-gamepad.c',
  'fl-keyboard.c',
  'fl-playback.c',
)
