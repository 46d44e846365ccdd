kith_module(time USES view)
