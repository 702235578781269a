preview_sources = files(
  'fl-gamepad.c',
  libmanette.found() ? 'fl-gamepad-manette.c' : 'fl-gamepad-none.c',
  'fl-key-layout.c',
  'fl-keyboard.c',
  'fl-latin-shortcuts.c',
  'fl-playback.c',
  'fl-preview.c',
  'fl-reveal.c',
  'fl-sight.c',
  'fl-smooth-text.c',
  'fl-stop-bar.c',
)
preview_sources += gnome.compile_resources('preview-resources', 'preview.gresource.xml', c_name: 'preview')
preview_includes = include_directories('.')
preview_needs = [engine_dep, gtk, libm, libmanette]

preview_dep = declare_dependency(
  link_with: static_library(
    'preview',
    preview_sources,
    include_directories: preview_includes,
    dependencies: preview_needs,
  ),
  include_directories: preview_includes,
  dependencies: preview_needs,
)
