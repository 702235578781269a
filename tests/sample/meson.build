program = executable('test-sample', 'test-sample.c', dependencies: project_support_dep)
test('sample', program, depends: cli, kwargs: test_options)
