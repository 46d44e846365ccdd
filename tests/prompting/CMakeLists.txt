kith_tests(prompting kith_sim GTest::gmock)
