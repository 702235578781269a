foreach name : ['backyard', 'live', 'script']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [project_support_dep, playtest_dep, preview_dep, test_game_dep])
  test('playtest-' + name, program, depends: cli, kwargs: test_options)
endforeach
