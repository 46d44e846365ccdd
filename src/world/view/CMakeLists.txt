kith_module(view USES decide)
