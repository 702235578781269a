foreach name : ['output', 'png', 'project-file']
  test(
    'formats-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: project_support_dep),
    kwargs: test_options,
  )
endforeach
