compile_sources += files(
  'fl-actions.c',
  'fl-conditions.c',
  'fl-orders.c',
  'fl-statements.c',
  'fl-texts.c',
  'fl-values.c',
)
