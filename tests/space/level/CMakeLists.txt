kith_tests(level kith_level)
