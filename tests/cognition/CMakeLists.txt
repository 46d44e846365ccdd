kith_tests(cognition kith_sim GTest::gmock)
