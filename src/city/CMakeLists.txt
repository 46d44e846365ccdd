kith_module(city USES interior cognition)
