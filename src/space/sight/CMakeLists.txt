kith_module(sight USES level)
