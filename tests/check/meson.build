foreach name : ['faults']
  test(
    'check-' + name,
    executable(
      'test-check-' + name,
      'test-@0@.c'.format(name),
      'sound-room.c',
      dependencies: [project_support_dep, check_dep, playtest_dep],
    ),
    kwargs: test_options,
  )
endforeach

bench_sources += files('bench-check.c', 'sound-room.c')
bench_needs += check_dep
benchmarks += {'check': ['check']}
