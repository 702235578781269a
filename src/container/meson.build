needs = [disk_dep, libarchive]
sources = files(
  'fl-agi-directories.c',
  'fl-agi-finder.c',
  'fl-agi-patch.c',
  'fl-agi-reader.c',
  'fl-agi-record.c',
  'fl-agi-writer.c',
  'fl-agi-zip.c',
)
