kith_module(watching USES world)
