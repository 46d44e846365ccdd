find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Threads REQUIRED)
include(GoogleTest)

# kith_tests(NAME libraries...) builds the current folder as the program test-NAME.
function(kith_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test-${name} ${sources})
  kith_defaults(test-${name})
  target_compile_options(test-${name} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  target_include_directories(test-${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(test-${name} PRIVATE KITH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test-${name} PRIVATE ${ARGN} GTest::gtest_main rapidcheck Threads::Threads)
  gtest_discover_tests(test-${name} DISCOVERY_MODE PRE_TEST
    PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

add_subdirectory(core)
add_subdirectory(content)
add_subdirectory(space/level)
add_subdirectory(space/town)
add_subdirectory(space/nav)
add_subdirectory(space/crowd)

if(KITH_TOOLS)
  add_subdirectory(import)
  add_subdirectory(map)
endif()
