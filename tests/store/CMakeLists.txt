kith_tests(store Kith::store)
