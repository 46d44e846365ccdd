find_package(Threads REQUIRED)

# What a game links beside Kith::kith. It uses the public API alone.
kith_module(models USES beside LINKS fmt::fmt Threads::Threads)
kith_optimise_lightly(kith_models)
kith_library(models FROM models)
