datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_entries = []
foreach name : [app_id, app_id + '.Player']
  desktop_entries += i18n.merge_file(
    input: name + '.desktop.in',
    output: name + '.desktop',
    type: 'desktop',
    po_dir: po_dir,
    install: true,
    install_dir: datadir / 'applications',
  )
endforeach

metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'metainfo',
)

mime_types = i18n.merge_file(
  input: app_id + '.mime.xml.in',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime/packages',
)

install_man('footline.1', 'footline-cli.1', 'footline-player.6')

completions = datadir / 'bash-completion/completions'
install_data('footline.bash', rename: 'footline', install_dir: completions)
foreach program : ['footline-cli', 'footline-player']
  install_symlink(program, pointing_to: 'footline', install_dir: completions)
endforeach

install_data(
  '..' / 'icons/scalable/apps' / app_id + '.svg',
  install_dir: datadir / 'icons/hicolor/scalable/apps',
)
install_data(
  '..' / 'icons/symbolic/apps' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)
install_subdir('../schemas', install_dir: datadir / 'glib-2.0')
install_subdir('../sample', install_dir: datadir / 'footline')
# Systems may leave out the manual's folder, and nobody looks there for a file to open.
install_data('../../docs/images/sketch.jpg', install_dir: datadir / 'footline')
install_subdir('../../docs', strip_directory: true, install_dir: datadir / 'doc/footline')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: true,
)
