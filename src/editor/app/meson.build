editor_sources += files(
  'fl-application.c',
  'fl-dialogs.c',
  'fl-opener.c',
  'fl-project-settings.c',
  'fl-recent.c',
  'fl-recovery.c',
  'fl-saver.c',
  'fl-spare.c',
  'fl-welcome.c',
  'fl-window-state.c',
  'fl-workspace.c',
  'main.c',
)
