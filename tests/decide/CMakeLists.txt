kith_tests(decide kith_decide)
