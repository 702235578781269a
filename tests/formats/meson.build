# Random projects and scratch folders, for any test above the formats folder.
project_support_dep = declare_dependency(
  link_with: static_library(
    'project-support',
    '../support/fl-test-folder.c',
    '../support/fl-test-project.c',
    dependencies: [support_dep, formats_dep],
  ),
  dependencies: [support_dep, formats_dep],
)

foreach name : ['project-file']
  test(
    'formats-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: project_support_dep),
    kwargs: test_options,
  )
endforeach
