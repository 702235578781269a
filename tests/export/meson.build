foreach name : ['output']
  program = executable('test-' + name, f'test-@name@.c', dependencies: project_support_dep)
  test('export-' + name, program, kwargs: test_options)
endforeach
