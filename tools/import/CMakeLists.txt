find_package(assimp REQUIRED)
find_package(EXPAT REQUIRED)
find_package(pugixml REQUIRED)
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_path(OSMIUM_INCLUDE_DIR osmium/version.hpp REQUIRED)
find_path(CLIPPER_INCLUDE_DIR polyclipping/clipper.hpp REQUIRED)
find_library(CLIPPER_LIBRARY polyclipping REQUIRED)

kith_module(import USES level content
  LINKS assimp::assimp EXPAT::EXPAT nlohmann_json::nlohmann_json pugixml::pugixml Threads::Threads
        ZLIB::ZLIB zstd::libzstd_shared ${CLIPPER_LIBRARY})
target_include_directories(kith_import SYSTEM PRIVATE ${OSMIUM_INCLUDE_DIR} ${CLIPPER_INCLUDE_DIR})
target_include_directories(kith_import PRIVATE ${PROJECT_SOURCE_DIR}/include)

kith_library(import FROM import)
