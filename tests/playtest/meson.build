foreach name : ['backyard', 'script']
  test(
    'playtest-' + name,
    executable(
      'test-playtest-' + name,
      'test-@0@.c'.format(name),
      'run-cli.c',
      dependencies: [project_support_dep, playtest_dep],
    ),
    depends: cli,
    kwargs: test_options,
  )
endforeach
