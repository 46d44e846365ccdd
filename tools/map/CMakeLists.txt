kith_module(map USES core LINKS nlohmann_json::nlohmann_json)
