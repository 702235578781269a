test(
  'install',
  files('test-install.py'),
  depends: [desktop_entries, metainfo, mime_types],
  kwargs: test_options,
)
