# Every test_NAME.py is a test named NAME. Reconfigure after adding one.
window_runner = files('run.py')

foreach name : run_command('python3', window_runner, check: true).stdout().split()
  suite = name == 'gl' ? 'gl' : 'window'
  test(name, window_runner, args: name, suite: suite, priority: 1, kwargs: test_options)
endforeach

benchmark('frames', files('bench_frames.py'), env: test_env, timeout: 0, verbose: true)
benchmark('start', files('bench_start.py'), env: test_env, timeout: 0, verbose: true)
benchmark('play', files('bench_play.py'), env: test_env, timeout: 0, verbose: true)
benchmark(
  'stalls',
  files('bench_stalls.py'),
  depends: shared_module('stall-meter', 'stall-meter.c', dependencies: glib),
  env: test_env,
  timeout: 0,
  verbose: true,
)
