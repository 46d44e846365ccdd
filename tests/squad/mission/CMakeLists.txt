kith_tests(mission kith_sim kith_import GTest::gmock)
