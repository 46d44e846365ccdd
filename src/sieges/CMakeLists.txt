kith_module(sieges USES society fabric indoors squad ways)
