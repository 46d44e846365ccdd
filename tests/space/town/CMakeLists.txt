kith_tests(town kith_town kith_content kith_nav)
