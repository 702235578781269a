test(
  'sprite-edits',
  executable('test-sprite-edits', 'test-sprite-edits.c', dependencies: sprite_model_dep),
  kwargs: test_options,
)
