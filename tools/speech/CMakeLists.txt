find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(soxr IMPORTED_TARGET GLOBAL soxr)
if(NOT soxr_FOUND AND NOT KITH_TOOLS)
  return()
endif()

# What a game links beside Kith::kith. It uses the public API alone.
kith_module(speech USES beside LINKS PkgConfig::soxr Threads::Threads)
kith_optimise_lightly(kith_speech)
kith_library(voice FROM speech)
