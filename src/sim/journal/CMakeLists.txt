kith_module(journal USES sim)
