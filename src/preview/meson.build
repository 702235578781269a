needs = [playback_dep, gtk, libm, libmanette]
sources = files(
  'fl-error-bar.c',
  'fl-key-layout.c',
  'fl-keyvals.c',
  'fl-latin-shortcuts.c',
  'fl-preview-mode.c',
  'fl-preview.c',
  'fl-smooth-text.c',
  libmanette.found() ? 'fl-gamepad-manette.c' : 'fl-gamepad-none.c',
)
sources += gnome.compile_resources('preview-resources', 'preview.gresource.xml', c_name: 'preview')
