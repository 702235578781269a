foreach name : ['agi-files']
  test(
    'engine-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: support_dep),
    kwargs: test_options,
  )
endforeach
