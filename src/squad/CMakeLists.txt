kith_module(squad USES cognition orders drawing)
