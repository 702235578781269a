test(
  'sample',
  executable(
    'test-sample',
    'test-sample.c',
    '../cli/fl-test-cli.c',
    include_directories: '../cli',
    dependencies: project_support_dep,
  ),
  depends: cli,
  kwargs: test_options,
)
