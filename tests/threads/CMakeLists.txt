kith_tests(threads Kith::kith)
