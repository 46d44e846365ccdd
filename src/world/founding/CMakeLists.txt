kith_module(founding USES state)
