test(
  'encoder',
  executable(
    'test-encoder',
    ['test-encoder.c', 'fl-export-rules.c'],
    dependencies: [support_dep, compile_dep],
  ),
  kwargs: test_options,
)

bench_sources += files('bench-encode.c')
benchmarks += {'encode': ['encode']}
