foreach name : ['commands', 'limits', 'merge']
  program = executable('test-' + name, f'test-@name@.c', dependencies: project_support_dep)
  test('cli-' + name, program, depends: cli, kwargs: test_options)
endforeach
