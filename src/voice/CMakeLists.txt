kith_module(voice USES language squad)
