foreach name : ['floor', 'merge', 'room-edit', 'world']
  program = executable('test-' + name, f'test-@name@.c', dependencies: project_support_dep)
  test('project-' + name, program, kwargs: test_options)
endforeach
