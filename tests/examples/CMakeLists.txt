find_package(Python3 REQUIRED COMPONENTS Interpreter)

add_subdirectory(${PROJECT_SOURCE_DIR}/examples/box2d box2d)
kith_defaults(village)

foreach(class Playing Saving Guide)
  add_test(NAME Village.${class} COMMAND Python3::Interpreter -B -m unittest -v test_village.${class}
           WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(Village.${class} PROPERTIES ENVIRONMENT VILLAGE=$<TARGET_FILE:village>)
endforeach()
