kith_module(psyche USES view LINKS fmt::fmt)
