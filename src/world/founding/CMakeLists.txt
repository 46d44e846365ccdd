kith_module(founding USES life)
