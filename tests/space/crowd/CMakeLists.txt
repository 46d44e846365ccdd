kith_tests(crowd kith_crowd hwy::hwy)
