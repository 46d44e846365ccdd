find_package(Threads REQUIRED)

# What a game links beside Kith::kith. It uses the public API alone.
kith_module(models USES calls LINKS ${CMAKE_DL_LIBS} fmt::fmt Threads::Threads EXPOSES nlohmann_json::nlohmann_json)
kith_optimise_lightly(kith_models)
kith_library(models FROM models)
