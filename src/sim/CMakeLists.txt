kith_module(sim USES directing watching mind agents cognition language instinct town sight archive restoring streaming ways)
