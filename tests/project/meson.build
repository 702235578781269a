test(
  'project-world',
  executable('test-world', 'test-world.c', dependencies: project_support_dep),
  kwargs: test_options,
)
