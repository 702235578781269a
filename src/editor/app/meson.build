editor_sources += files(
  'fl-application.c',
  'fl-autosave.c',
  'fl-dialogs.c',
  'fl-drop-target.c',
  'fl-memory.c',
  'fl-opener.c',
  'fl-project-settings.c',
  'fl-recent.c',
  'fl-recovery.c',
  'fl-saver.c',
  'fl-shortcuts-window.c',
  'fl-welcome.c',
  'fl-window-state.c',
  'fl-workspace.c',
  'main.c',
)
gtk_workarounds = files('fl-gtk-workarounds.c')
editor_sources += gtk_workarounds

gtk_x11 = dependency('gtk4-x11', required: false, include_type: 'system')
cairo_xlib = dependency('cairo-xlib', required: false, include_type: 'system')
if gtk_x11.found() and cairo_xlib.found()
  editor_needs += declare_dependency(compile_args: '-DFL_HAVE_X11', dependencies: [gtk_x11, cairo_xlib])
endif
