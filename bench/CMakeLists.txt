find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Recast REQUIRED)
find_package(TBB REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(kith-bench ${sources})
kith_defaults(kith-bench)
target_compile_definitions(kith-bench PRIVATE 
  KITH_PACKS_DIR="${PROJECT_SOURCE_DIR}/packs" KITH_BENCH_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(kith-bench PRIVATE
  kith_sim
  CLI11::CLI11 nlohmann_json::nlohmann_json Recast::Recast Recast::Detour Recast::DetourCrowd TBB::tbb
  $<IF:$<TARGET_EXISTS:zstd::libzstd_shared>,zstd::libzstd_shared,zstd::libzstd_static>)
if(TARGET kith_models)
  target_sources(kith-bench PRIVATE models/advice.cpp)
  set_source_files_properties(models/advice.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_definitions(kith-bench PRIVATE KITH_HAS_MODELS KITH_PLUGINS_DIR="${CMAKE_LIBRARY_OUTPUT_DIRECTORY}/kith")
  target_link_libraries(kith-bench PRIVATE kith_models)
endif()
if(KITH_TOOLS)
  target_sources(kith-bench PRIVATE models/speech.cpp)
  set_source_files_properties(models/speech.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_compile_definitions(kith-bench PRIVATE KITH_HAS_SPEECH)
  target_link_libraries(kith-bench PRIVATE kith_speech Kith::import)
endif()

add_executable(kith-soak soak/main.cpp scene.cpp)
kith_defaults(kith-soak)
target_compile_definitions(kith-soak PRIVATE KITH_PACKS_DIR="${PROJECT_SOURCE_DIR}/packs")
target_link_libraries(kith-soak PRIVATE kith_sim CLI11::CLI11 nlohmann_json::nlohmann_json)
