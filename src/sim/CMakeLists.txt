kith_module(sim USES directing watching mind agents town sight archive restoring streaming ways)
