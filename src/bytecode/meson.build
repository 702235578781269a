needs = [agi_dep]
sources = files(
  'fl-assembler.c',
  'fl-diagnostics.c',
  'fl-operand.c',
  'fl-slots.c',
)
