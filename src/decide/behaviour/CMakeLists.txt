find_package(pugixml REQUIRED)
kith_module(behaviour USES decide content LINKS pugixml::pugixml fmt::fmt)
