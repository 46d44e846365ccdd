kith_tests(nav kith_nav)
