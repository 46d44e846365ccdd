kith_module(world USES founding life restoring)
