kith_tests(directing kith_sim GTest::gmock)
