# Minds see the world through its view alone, so they cannot name its tables.
kith_module(mind USES view)
