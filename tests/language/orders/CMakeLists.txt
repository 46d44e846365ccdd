kith_tests(orders kith_sim GTest::gmock)
