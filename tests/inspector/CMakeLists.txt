find_package(PkgConfig REQUIRED)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
kith_tests(inspector Kith::inspector PkgConfig::httplib)

if(KITH_TOOLS)
  add_executable(inspected-game game/game.cpp)
  kith_defaults(inspected-game)
  target_include_directories(inspected-game PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(inspected-game PRIVATE Kith::inspector GTest::gtest)

  add_test(NAME Inspector.Page COMMAND ${PROJECT_SOURCE_DIR}/scripts/web.sh test)
  set_tests_properties(Inspector.Page PROPERTIES
    PROCESSORS 2 ENVIRONMENT "KITH=$<TARGET_FILE:kith-cli>;KITH_GAME=$<TARGET_FILE:inspected-game>")
endif()
