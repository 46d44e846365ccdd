kith_module(streaming USES life)
