kith_tests(city kith_sim GTest::gmock nlohmann_json::nlohmann_json)
