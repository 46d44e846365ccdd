kith_module(sim USES directing watching mind agents cognition language prompting squad society city houses sieges carriage tour voice instinct town sight archive restoring streaming ways)
