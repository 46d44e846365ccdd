kith_tests(agents kith_sim GTest::gmock)
