kith_tests(sim kith_sim GTest::gmock)
