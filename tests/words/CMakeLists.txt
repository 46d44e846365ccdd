kith_tests(words kith_words)
