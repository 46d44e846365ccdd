kith_module(society USES affairs)
