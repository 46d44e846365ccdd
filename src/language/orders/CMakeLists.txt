kith_module(orders USES view)
