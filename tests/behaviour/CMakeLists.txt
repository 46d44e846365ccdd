kith_tests(behaviour kith_behaviour fmt::fmt)
