needs = [agi_dep, gio, gio_unix]
sources = files(
  'fl-file-table.c',
  'fl-file.c',
  'fl-folder.c',
  'fl-platform.c',
  'fl-receipt.c',
  'fl-stored-image.c',
)
