kith_module(carriage USES society fabric villages)
