test(
  'editor-gtk-workarounds',
  executable(
    'test-gtk-workarounds',
    'test-gtk-workarounds.c',
    gtk_workarounds,
    dependencies: editor_needs,
  ),
  kwargs: test_options,
)

test(
  'editor-edit-site',
  executable(
    'test-edit-site',
    'test-edit-site.c',
    '../../src/editor/frame/fl-edit-site.c',
    include_directories: '../../src/editor/frame',
    dependencies: project_support_dep,
  ),
  kwargs: test_options,
)
