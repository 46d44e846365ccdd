kith_module(drawing USES state)
