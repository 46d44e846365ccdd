kith_module(tour USES view)
