foreach name, needs : {'gif': [project_support_dep, session_dep], 'output': project_support_dep}
  program = executable('test-' + name, f'test-@name@.c', dependencies: needs)
  test('export-' + name, program, kwargs: test_options)
endforeach
