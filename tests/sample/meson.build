test(
  'sample',
  executable(
    'test-sample',
    'test-sample.c',
    '../playtest/run-cli.c',
    include_directories: '../playtest',
    dependencies: project_support_dep,
  ),
  depends: cli,
  kwargs: test_options,
)
