kith_module(map USES core LINKS nlohmann_json::nlohmann_json)
kith_optimise_lightly(kith_map)
