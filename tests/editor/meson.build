test(
  'editor-gtk-workarounds',
  executable(
    'test-gtk-workarounds',
    'test-gtk-workarounds.c',
    dependencies: editor_widgets_dep,
  ),
  kwargs: test_options,
)
