kith_module(life USES state)
