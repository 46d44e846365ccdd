kith_module(cognition USES psyche advice directing)
