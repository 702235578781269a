foreach name : ['examples', 'faults', 'terrain']
  test(
    'check-' + name,
    executable(
      'test-check-' + name,
      'test-@0@.c'.format(name),
      'clean-room.c',
      '../cli/fl-test-cli.c',
      include_directories: '../cli',
      dependencies: [project_support_dep, check_dep, playtest_dep],
    ),
    depends: cli,
    kwargs: test_options,
  )
endforeach

bench_sources += files('bench-check.c', 'clean-room.c')
bench_needs += check_dep
benchmarks += {'check': ['check']}
