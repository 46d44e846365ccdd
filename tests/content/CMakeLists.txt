kith_tests(content kith_content nlohmann_json::nlohmann_json)
