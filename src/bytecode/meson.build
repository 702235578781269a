needs = [agi_dep]
sources = files(
  'fl-assembler.c',
  'fl-diagnostics.c',
  'fl-operand.c',
  'fl-register-allocator.c',
)
