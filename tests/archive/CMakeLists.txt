kith_tests(archive kith_archive GTest::gmock)
