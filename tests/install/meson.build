test(
  'install',
  files('test-install.py'),
  depends: [desktop_entries, metainfo],
  kwargs: test_options,
)
