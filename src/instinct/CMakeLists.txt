kith_module(instinct USES mind net)
