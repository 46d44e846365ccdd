kith_module(advice USES view LINKS fmt::fmt)
