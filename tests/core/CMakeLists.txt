kith_tests(core kith_core)
