foreach name : ['smooth-text']
  program = executable('test-' + name, f'test-@name@.c', dependencies: preview_dep)
  test('preview-' + name, program, kwargs: test_options)
endforeach
