player_sources = []
player_needs = [preview_dep]
