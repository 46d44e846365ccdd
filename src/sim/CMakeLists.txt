kith_module(sim USES directing watching mind agents cognition instinct town sight archive restoring streaming ways)
