kith_module(guide USES beside)
kith_optimise_lightly(kith_guide)
