foreach name : ['history', 'patch', 'raster', 'renderer', 'segmenter']
  program = executable('test-' + name, f'test-@name@.c', dependencies: project_support_dep)
  test('layers-' + name, program, kwargs: test_options)
endforeach

bench_sources += files('bench-stroke.c')
benchmarks += {'stroke': ['stroke']}
