editor_sources += files('fl-application.c', 'fl-dialogs.c', 'main.c')
