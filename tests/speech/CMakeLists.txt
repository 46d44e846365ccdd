find_package(nlohmann_json REQUIRED)

add_library(scripted-speech MODULE scripted/plugin.cpp)
kith_defaults(scripted-speech)
set_target_properties(scripted-speech PROPERTIES
  PREFIX "" OUTPUT_NAME tones LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/models)
target_compile_options(scripted-speech PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
target_include_directories(scripted-speech PRIVATE ${PROJECT_SOURCE_DIR}/backends ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(scripted-speech PRIVATE nlohmann_json::nlohmann_json)

kith_tests(speech kith_speech Kith::kith Kith::models GTest::gmock)
target_compile_definitions(test-speech PRIVATE KITH_TEST_PLUGINS="${PROJECT_BINARY_DIR}/tests/models")
add_dependencies(test-speech scripted scripted-speech)
