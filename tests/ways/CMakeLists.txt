kith_tests(ways kith_sim GTest::gmock)
