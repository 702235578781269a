editor_sources += files(
  'fl-application.c',
  'fl-autosave.c',
  'fl-dialogs.c',
  'fl-drop-target.c',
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
