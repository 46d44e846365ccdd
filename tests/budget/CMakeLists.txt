kith_tests(budget kith_sim)
