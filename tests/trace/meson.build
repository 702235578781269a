foreach name : ['colour', 'framing', 'image-import', 'lines', 'photo']
  program = executable('test-' + name, f'test-@name@.c', dependencies: [project_support_dep, playtest_dep, trace_dep])
  test('trace-' + name, program, kwargs: test_options)
endforeach

foreach name : ['Command', 'Scores']
  test('trace-' + name.to_lower(), files('test_command.py'), args: name, depends: cli, env: test_env, timeout: test_options['timeout'])
endforeach

bench_sources += files('bench-trace.c')
bench_needs += trace_dep
benchmarks += {'trace': ['trace']}
