kith_tests(journal kith_api)
