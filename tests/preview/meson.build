foreach name : ['gamepad', 'smooth-text']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [preview_dep, test_game_dep])
  test('preview-' + name, program, kwargs: test_options)
endforeach
