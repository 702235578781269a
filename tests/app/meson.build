test(
  'toolkit-mends',
  executable(
    'test-toolkit-mends',
    'test-toolkit-mends.c',
    toolkit_mends,
    dependencies: editor_needs,
  ),
  kwargs: test_options,
)

test(
  'touch',
  executable('test-touch', 'test-touch.c', dependencies: canvas_dep),
  kwargs: test_options,
)

test(
  'edit-site',
  executable(
    'test-edit-site',
    'test-edit-site.c',
    '../../src/editor/frame/fl-edit-site.c',
    include_directories: '../../src/editor/frame',
    dependencies: project_support_dep,
  ),
  kwargs: test_options,
)
