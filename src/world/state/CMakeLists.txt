kith_module(state USES time crowd sight)
