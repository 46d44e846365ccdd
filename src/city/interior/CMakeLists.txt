kith_module(interior USES view level)
