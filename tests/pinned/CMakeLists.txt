kith_tests(pinned kith_sim)
