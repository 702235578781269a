foreach name : ['patch', 'raster', 'renderer', 'history', 'footprint']
  test(
    'layers-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: project_support_dep),
    kwargs: test_options,
  )
endforeach

bench_sources += files('bench-stroke.c')
benchmarks += {'stroke': ['stroke']}
