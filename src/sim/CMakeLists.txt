kith_module(sim USES directing mind town sight archive restoring streaming)
