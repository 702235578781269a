player_sources = files('fl-player-window.c', 'fl-save-folder.c', 'main.c')
player_sources += gnome.compile_resources('player-resources', 'player.gresource.xml')
player_needs = [container_dep, preview_dep, libadwaita]
