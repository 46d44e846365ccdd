kith_module(sim USES world mind town sight archive restoring streaming)
