needs = [gtk, libm]
sources = files(
  'fl-even-pixels.c',
)
