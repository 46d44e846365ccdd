kith_module(level USES core)
