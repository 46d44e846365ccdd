kith_module(charter USES psyche state)
