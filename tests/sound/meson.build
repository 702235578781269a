foreach name : ['chip', 'files', 'music']
  program = executable(
    'test-' + name,
    f'test-@name@.c',
    dependencies: [logic_fixture_dep, test_game_dep, playback_dep],
  )
  test('sound-' + name, program, depends: cli, kwargs: test_options)
endforeach

test(
  'sound-scummvm',
  files('test_scummvm.py'),
  depends: cli,
  suite: 'scummvm',
  priority: 2,
  kwargs: test_options,
)

bench_sources += files('bench-sound.c')
benchmarks += {'sound': ['sound']}
