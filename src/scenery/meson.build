needs = [formats_dep]
sources = files(
  'fl-catalogue.c',
)

scenery_list = custom_target(
  output: 'scenery.gresource.xml',
  depfile: 'scenery.gresource.xml.d',
  command: [list_resources, '@OUTPUT@', '@DEPFILE@', 'scenery'],
)
sources += gnome.compile_resources(
  'fl-scenery-resources',
  scenery_list,
  c_name: 'fl_scenery',
  source_dir: data_dir,
)
