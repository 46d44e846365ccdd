kith_tests(story kith_guide)
