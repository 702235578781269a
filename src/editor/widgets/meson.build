needs = [session_dep, canvas_dep, libadwaita]
sources = files(
  'fl-dialogs.c',
  'fl-focus-keeper.c',
  'fl-gtk-workarounds.c',
  'fl-list-selection.c',
  'fl-name-popover.c',
  'fl-shell.c',
)
