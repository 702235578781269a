test(
  'sprite-edits',
  executable('test-sprite-edits', 'test-sprite-edits.c', dependencies: session_dep),
  kwargs: test_options,
)
