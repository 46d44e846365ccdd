kith_module(beside USES calls LINKS ${CMAKE_DL_LIBS} EXPOSES fmt::fmt nlohmann_json::nlohmann_json)
kith_optimise_lightly(kith_beside)
