kith_module(directing USES world)
