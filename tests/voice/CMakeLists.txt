kith_tests(voice kith_sim GTest::gmock)
