kith_tests(language kith_sim GTest::gmock)
