test(
  'project-world',
  executable('test-world', 'test-world.c', dependencies: project_support_dep),
  kwargs: test_options,
)

foreach name : ['merge', 'monitor']
  test(
    'project-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: project_support_dep),
    kwargs: test_options,
  )
endforeach
