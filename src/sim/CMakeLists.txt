kith_module(sim USES directing watching mind agents cognition town sight archive restoring streaming ways)
