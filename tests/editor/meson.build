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
