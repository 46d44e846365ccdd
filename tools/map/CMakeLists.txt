find_package(nlohmann_json REQUIRED)

kith_module(map USES core LINKS nlohmann_json::nlohmann_json)
