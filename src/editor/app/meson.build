needs = [
  editor_widgets_dep,
  editor_rooms_dep,
  editor_toolbox_dep,
  editor_export_dep,
  editor_world_dep,
  editor_sprites_dep,
  editor_logic_dep,
  editor_sounds_dep,
  editor_room_page_dep,
]
sources = files(
  'fl-application.c',
  'fl-drop-target.c',
  'fl-opener.c',
  'fl-project-settings.c',
  'fl-recent.c',
  'fl-recovery.c',
  'fl-saver.c',
  'fl-shortcuts-window.c',
  'fl-welcome.c',
  'fl-window-state.c',
  'fl-window.c',
)
