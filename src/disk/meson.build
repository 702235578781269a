needs = [agi_dep, gio, gio_unix]
sources = files(
  'fl-file.c',
  'fl-files.c',
  'fl-folder.c',
  'fl-platform.c',
  'fl-receipt.c',
  'fl-stored-image.c',
)
