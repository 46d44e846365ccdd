kith_module(town USES level)
