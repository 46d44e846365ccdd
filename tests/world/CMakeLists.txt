kith_tests(world kith_state)
