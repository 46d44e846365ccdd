find_package(pugixml REQUIRED)

kith_tests(map kith_map pugixml::pugixml)
