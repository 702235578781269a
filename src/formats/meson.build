data_dir = meson.project_source_root() / 'data'
project_list = custom_target(
  output: 'projects.gresource.xml',
  depfile: 'projects.gresource.xml.d',
  command: [list_resources, '@OUTPUT@', '@DEPFILE@', 'starter', 'sample'],
)

formats_sources = files(
  'agi/fl-agi-edits.c',
  'agi/fl-agi-import.c',
  'agi/fl-agi-sync.c',
  'agi/fl-agi-write.c',
  'agi/fl-ledger.c',
  'fl-file.c',
  'fl-notes.c',
  'fl-open.c',
  'fl-project-file.c',
  'fl-project-merge.c',
  'fl-project-monitor.c',
  'fl-project-stamp.c',
  'images/fl-colour-match.c',
  'images/fl-histogram.c',
  'images/fl-image-chunks.c',
  'images/fl-image-file.c',
  'images/fl-image.c',
  'images/fl-palette-map.c',
  'images/fl-png.c',
  'images/fl-quantise.c',
  'images/fl-room-image.c',
  'output/fl-import-losses.c',
  'output/fl-losses.c',
  'output/fl-output-game.c',
  'output/fl-output-rooms.c',
  'output/fl-receipt.c',
  'rooms/fl-layer-images.c',
  'rooms/fl-pcjr.c',
  'rooms/fl-room-file.c',
  'store/fl-clashes.c',
  'store/fl-document-reader.c',
  'store/fl-document-writer.c',
  'store/fl-document.c',
  'store/fl-folder.c',
  'store/fl-json.c',
  'store/fl-layout.c',
  'store/fl-mentions.c',
  'store/fl-migration.c',
  'store/fl-rows.c',
  'store/fl-stored.c',
  'store/fl-save-cache.c',
  'store/fl-subfolder.c',
  'store/fl-switch.c',
  'store/fl-tiles.c',
  'store/fl-view-json.c',
)
formats_sources += gnome.compile_resources(
  'fl-projects-resources',
  project_list,
  c_name: 'fl_projects',
  source_dir: data_dir,
)
formats_includes = include_directories('.', 'agi', 'images', 'output', 'rooms', 'store')
formats_needs = [compile_dep, merge_dep, gdk_pixbuf, json_glib, lcms, libexif, libm, libpng, tools_dep]

formats_dep = declare_dependency(
  link_with: static_library(
    'formats',
    formats_sources,
    include_directories: formats_includes,
    dependencies: formats_needs,
  ),
  include_directories: formats_includes,
  dependencies: formats_needs,
)
