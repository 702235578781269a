foreach name : ['agi-files']
  program = executable('test-' + name, f'test-@name@.c', dependencies: support_dep)
  test('container-' + name, program, kwargs: test_options)
endforeach
