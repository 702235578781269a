foreach name : ['commands', 'corpus', 'drawing']
  test(
    'picture-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [support_dep, libpng]),
    kwargs: test_options,
  )
endforeach

bench_sources += files('bench-draw.c')
benchmarks += {'draw': ['draw']}
