find_package(Python3 REQUIRED COMPONENTS Interpreter)

# One test for each class, so that they run side by side.
file(GLOB scripts CONFIGURE_DEPENDS test_*.py)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${scripts})
foreach(script IN LISTS scripts)
  file(STRINGS ${script} classes REGEX "^class ")
  list(TRANSFORM classes REPLACE "^class ([A-Za-z]+).*" "\\1")
  cmake_path(GET script STEM module)
  foreach(class IN LISTS classes)
    add_test(NAME Cli.${class} COMMAND Python3::Interpreter -B -m unittest -v ${module}.${class}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(Cli.${class} PROPERTIES
      ENVIRONMENT KITH=$<TARGET_FILE:kith-cli>
      SKIP_REGULAR_EXPRESSION "OK \\(skipped")
  endforeach()
endforeach()
