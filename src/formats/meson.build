needs = [container_dep, gal_parser_dep, images_dep, json_glib]
subfolders = ['agi', 'rooms', 'sound', 'store']
sources = files(
  'agi/fl-agi-edits.c',
  'agi/fl-agi-import.c',
  'agi/fl-agi-sync.c',
  'agi/fl-write-back-log.c',
  'fl-animation-sheet.c',
  'fl-layered-room.c',
  'fl-open.c',
  'fl-project-etag.c',
  'fl-project-file.c',
  'fl-project-merge.c',
  'fl-project-monitor.c',
  'fl-recovery-copy.c',
  'fl-sheet-grid.c',
  'fl-sheet.c',
  'rooms/fl-pcjr.c',
  'rooms/fl-room-file.c',
  'sound/fl-midi-choice.c',
  'sound/fl-midi-import.c',
  'sound/fl-midi-reader.c',
  'sound/fl-midi-writer.c',
  'sound/fl-sound-file.c',
  'store/fl-clashes.c',
  'store/fl-document-reader.c',
  'store/fl-document-writer.c',
  'store/fl-document.c',
  'store/fl-json.c',
  'store/fl-layout.c',
  'store/fl-migration.c',
  'store/fl-rows.c',
  'store/fl-save-cache.c',
  'store/fl-stored-form.c',
  'store/fl-tiles.c',
  'store/fl-view-json.c',
)

data_dir = meson.project_source_root() / 'data'
project_list = custom_target(
  output: 'projects.gresource.xml',
  depfile: 'projects.gresource.xml.d',
  command: [list_resources, '@OUTPUT@', '@DEPFILE@', 'starter', 'sample'],
)
sources += gnome.compile_resources(
  'fl-projects-resources',
  project_list,
  c_name: 'fl_projects',
  source_dir: data_dir,
)
