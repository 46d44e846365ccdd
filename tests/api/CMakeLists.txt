kith_tests(api Kith::kith nlohmann_json::nlohmann_json)

target_sources(test-api PRIVATE from_c.c)
set_target_properties(test-api PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)

# Each header must stand alone, as strict C99 and as C++17 with no exceptions.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/include/kith/*)
foreach(header IN LISTS headers)
  foreach(language c cpp)
    if(language STREQUAL cpp OR header MATCHES "\\.h$")
      file(CONFIGURE OUTPUT ${header}.${language} CONTENT "#include <${header}>\n")
      list(APPEND includers ${CMAKE_CURRENT_BINARY_DIR}/${header}.${language})
    endif()
  endforeach()
endforeach()
add_library(strict-headers OBJECT ${includers})
target_include_directories(strict-headers PRIVATE ${PROJECT_SOURCE_DIR}/include)
set_target_properties(strict-headers PROPERTIES
  C_STANDARD 99 C_EXTENSIONS OFF CXX_STANDARD 17 CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ON)
if(NOT MSVC)
  target_compile_options(strict-headers PRIVATE -Wall -Wextra -pedantic-errors -Wconversion -Wshadow -Wundef
    $<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes>
    $<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions -fno-rtti -Wold-style-cast>)
endif()
add_dependencies(test-api strict-headers)
