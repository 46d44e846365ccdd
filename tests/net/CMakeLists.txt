kith_tests(net kith_net hwy::hwy)
