kith_tests(instinct kith_sim GTest::gmock)
