fuzz_needs = [project_support_dep, playtest_dep, layered_support_dep]
fuzz_targets = static_library(
  'fuzz-targets',
  'fl-fuzz-agi.c',
  'fl-fuzz-documents.c',
  'fl-fuzz-images.c',
  'fl-fuzz-sounds.c',
  'fl-fuzz.c',
  c_args: '-D_GNU_SOURCE',
  dependencies: fuzz_needs,
)

test(
  'fuzz',
  executable('test-fuzz', 'test-fuzz.c', link_with: fuzz_targets, dependencies: fuzz_needs),
  kwargs: test_options,
)

# scripts/fuzz builds this, with Clang.
executable(
  'fuzzer',
  'fuzzer.c',
  link_with: fuzz_targets,
  link_args: '-fsanitize=fuzzer',
  dependencies: fuzz_needs,
  build_by_default: false,
)
