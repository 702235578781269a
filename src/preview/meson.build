needs = [playback_dep, scaling_dep, gtk, libm, sdl]
sources = files(
  'fl-audio-device.c',
  'fl-error-bar.c',
  'fl-gamepad-devices.c',
  'fl-key-layout.c',
  'fl-keyvals.c',
  'fl-latin-shortcuts.c',
  'fl-preview-mode.c',
  'fl-preview.c',
  'fl-smooth-text.c',
)
sources += gnome.compile_resources('preview-resources', 'preview.gresource.xml', c_name: 'preview')
