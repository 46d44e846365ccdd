kith_module(sim USES world mind town)
