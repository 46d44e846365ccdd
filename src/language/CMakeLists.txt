kith_module(language USES cognition)
