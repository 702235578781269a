cli_sources = []
cli_needs = [formats_dep, playtest_dep]
