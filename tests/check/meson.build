clean_room_needs = [project_support_dep, check_dep, playtest_dep]
clean_room = static_library('clean-room', 'clean-room.c', dependencies: clean_room_needs)

foreach name : ['examples', 'faults', 'scenery', 'terrain']
  program = executable('test-' + name, f'test-@name@.c', dependencies: clean_room_needs, link_with: clean_room)
  test('check-' + name, program, depends: cli, kwargs: test_options)
endforeach

bench_sources += files('bench-check.c', 'clean-room.c')
bench_needs += check_dep
benchmarks += {'check': ['check']}
