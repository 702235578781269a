list_resources = [find_program('list-resources.py'), meson.current_source_dir()]

# Everything under ui/ and icons/ is built into the editor, under the same relative path.
resource_list = custom_target(
  output: 'editor.gresource.xml',
  depfile: 'editor.gresource.xml.d',
  command: [list_resources, '@OUTPUT@', '@DEPFILE@', 'ui', 'icons'],
)

# An editor that is not installed reads these. Compiling them takes no time, and needs no list.
editor_schemas = custom_target(
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.current_source_dir() / 'schemas',
  ],
  build_always_stale: true,
  build_by_default: true,
)

editor_resources = [
  gnome.compile_resources('editor-resources', resource_list, c_name: 'fl_editor'),
  editor_schemas,
]

custom_target(
  output: 'manual',
  depfile: 'manual.d',
  command: [
    find_program('make-manual.py'),
    find_program('cmark-gfm'),
    meson.project_source_root(),
    '@OUTPUT@',
    '@DEPFILE@',
  ],
  install: true,
  install_dir: get_option('datadir') / 'footline',
)

subdir('install')
