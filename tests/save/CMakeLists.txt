kith_tests(save kith_api GTest::gmock)
