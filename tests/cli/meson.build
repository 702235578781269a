foreach name : ['commands', 'limits', 'merge']
  test(
    'cli-' + name,
    executable(
      'test-cli-' + name,
      'test-@0@.c'.format(name),
      'fl-test-cli.c',
      dependencies: project_support_dep,
    ),
    depends: cli,
    kwargs: test_options,
  )
endforeach
