kith_module(sim USES directing watching mind agents instinct town sight archive restoring streaming ways)
