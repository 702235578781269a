foreach name : ['touch']
  program = executable('test-' + name, f'test-@name@.c', dependencies: canvas_dep)
  test('canvas-' + name, program, kwargs: test_options)
endforeach
