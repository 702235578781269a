test(
  'toolkit-mends',
  executable(
    'test-toolkit-mends',
    'test-toolkit-mends.c',
    toolkit_mends,
    dependencies: editor_needs,
  ),
  kwargs: test_options,
)
