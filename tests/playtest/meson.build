foreach name : ['backyard', 'live', 'script', 'smooth-text']
  test(
    'playtest-' + name,
    executable(
      'test-playtest-' + name,
      'test-@0@.c'.format(name),
      '../cli/fl-test-cli.c',
      include_directories: '../cli',
      dependencies: [project_support_dep, playtest_dep, preview_dep, test_game_dep],
    ),
    depends: cli,
    kwargs: test_options,
  )
endforeach
