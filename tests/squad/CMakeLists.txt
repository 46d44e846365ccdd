kith_tests(squad kith_sim GTest::gmock)
