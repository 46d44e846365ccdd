find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)

# What a server links beside Kith::kith. It uses the public API alone.
kith_module(store USES calls LINKS Kith::kith fmt::fmt nlohmann_json::nlohmann_json SQLite::SQLite3 Threads::Threads)
kith_optimise_lightly(kith_store)
kith_library(store FROM store)
