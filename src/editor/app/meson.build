editor_sources += files(
  'fl-application.c',
  'fl-dialogs.c',
  'fl-memory.c',
  'fl-opener.c',
  'fl-project-settings.c',
  'fl-recent.c',
  'fl-recovery.c',
  'fl-saver.c',
  'fl-shortcuts-window.c',
  'fl-spare.c',
  'fl-welcome.c',
  'fl-window-state.c',
  'fl-workspace.c',
  'main.c',
)
toolkit_mends = files('fl-toolkit-mends.c')
editor_sources += toolkit_mends
