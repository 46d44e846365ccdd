kith_module(decide USES content)
