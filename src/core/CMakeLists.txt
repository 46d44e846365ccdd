find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

kith_module(core EXPOSES glm::glm fmt::fmt)
target_include_directories(kith_core SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
