kith_module(agents USES behaviour directing drawing)
