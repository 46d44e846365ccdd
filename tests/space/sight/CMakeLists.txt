kith_tests(sight kith_sight)
