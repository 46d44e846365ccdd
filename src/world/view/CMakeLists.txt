kith_module(view USES words decide)
