kith_module(sim USES directing watching mind town sight archive restoring streaming ways)
