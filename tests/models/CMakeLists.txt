find_package(nlohmann_json REQUIRED)

add_library(scripted MODULE scripted/plugin.cpp)
kith_defaults(scripted)
set_target_properties(scripted PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(scripted PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_include_directories(scripted PRIVATE ${PROJECT_SOURCE_DIR}/backends ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(scripted PRIVATE nlohmann_json::nlohmann_json)

kith_tests(models Kith::models nlohmann_json::nlohmann_json)
target_compile_definitions(test-models PRIVATE KITH_TEST_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(test-models scripted)
