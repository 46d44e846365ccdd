kith_module(restoring USES life)
