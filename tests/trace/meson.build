foreach name : ['convert', 'image-import', 'photo']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [project_support_dep, playtest_dep, trace_dep])
  test('trace-' + name, program, kwargs: test_options)
endforeach
