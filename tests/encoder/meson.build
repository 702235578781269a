test(
  'encoder',
  executable(
    'test-encoder',
    ['test-encoder.c', 'fl-export-rules.c'],
    dependencies: [support_dep, export_dep],
  ),
  kwargs: test_options,
)

test(
  'encoder-scummvm',
  files('test_scummvm.py'),
  env: test_env + {'PYTHONPATH': meson.project_source_root() / 'tests' / 'support'},
  depends: cli,
  suite: 'scummvm',
  priority: 2,
  timeout: test_options['timeout'],
)

bench_sources += files('bench-encode.c')
benchmarks += {'encode': ['encode']}
