test('po', files('test-po.sh'), env: test_env)
