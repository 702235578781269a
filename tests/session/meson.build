foreach name : ['sprite-edits']
  program = executable('test-' + name, f'test-@name@.c', dependencies: session_dep)
  test('session-' + name, program, kwargs: test_options)
endforeach
