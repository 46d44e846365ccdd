find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Recast REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kith-bench ${sources})
kith_defaults(kith-bench)
target_link_libraries(kith-bench PRIVATE
  kith_crowd
  CLI11::CLI11 nlohmann_json::nlohmann_json Recast::Recast Recast::Detour Recast::DetourCrowd)
