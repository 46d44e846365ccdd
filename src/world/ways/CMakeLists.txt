kith_module(ways USES world)
