foreach name : ['catalogue', 'pieces']
  program = executable(
    'test-' + name,
    f'test-@name@.c',
    c_args: '-DSCENERY_DIR="@0@"'.format(data_dir / 'scenery'),
    dependencies: [scenery_dep, check_dep, project_support_dep],
  )
  test('scenery-' + name, program, kwargs: test_options)
endforeach
