find_package(hwy REQUIRED GLOBAL)

kith_module(crowd USES nav LINKS hwy::hwy)
