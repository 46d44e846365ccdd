kith_module(calls EXPOSES Kith::kith)
