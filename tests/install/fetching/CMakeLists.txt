# A game that fetches Kith, with the flags that games like, and checks that nothing of its own has changed.
cmake_minimum_required(VERSION 3.25)
project(Fetching LANGUAGES C CXX)
include(FetchContent)
enable_testing()

string(APPEND CMAKE_CXX_FLAGS " -fno-exceptions")
add_compile_options(-ffast-math)
set(KITH_TOOLS ON)

function(settings_now result)
  get_directory_property(options COMPILE_OPTIONS)
  get_cmake_property(names VARIABLES)
  list(FILTER names INCLUDE REGEX "^(CMAKE_(CXX_FLAGS|BUILD_TYPE|MODULE_PATH|INSTALL_|.*_OUTPUT_)|BUILD_)")
  foreach(name IN LISTS names)
    list(APPEND options "${name}=${${name}}")
  endforeach()
  set(${result} "${options}" PARENT_SCOPE)
endfunction()

settings_now(before)
# Compiled from a folder that lies in the clone as ours does in the checkout, Kith's files have the same
# relative paths, and ccache has nearly all of their objects.
set(kith_build ${FETCHCONTENT_BASE_DIR}/kith-src/build)
set(own_launcher ${CMAKE_CXX_COMPILER_LAUNCHER})
set(CMAKE_CXX_COMPILER_LAUNCHER env -C ${kith_build} ${own_launcher})
FetchContent_Declare(Kith GIT_REPOSITORY ${KITH_URL} GIT_TAG main BINARY_DIR ${kith_build})
FetchContent_MakeAvailable(Kith)
set(CMAKE_CXX_COMPILER_LAUNCHER ${own_launcher})
settings_now(after)

if(NOT after STREQUAL before)
  message(FATAL_ERROR "Kith changed the game's settings from\n${before}\nto\n${after}")
endif()
foreach(target fmt::fmt glm::glm hwy::hwy nlohmann_json::nlohmann_json Recast::Recast yaml-cpp
               Stemmer::Stemmer zstd::libzstd_shared kith-bench test-core)
  if(TARGET ${target})
    message(FATAL_ERROR "Kith left the target ${target} in the game's project")
  endif()
endforeach()

# The examples are not written for these flags.
string(REPLACE " -fno-exceptions" "" CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS}")
set_directory_properties(PROPERTIES COMPILE_OPTIONS "")
foreach(example IN LISTS EXAMPLES)
  add_subdirectory(${kith_SOURCE_DIR}/examples/${example} ${example})
endforeach()
file(GENERATE OUTPUT found.txt CONTENT "$<TARGET_FILE:Kith::cli>\n${Kith_PACKS_DIR}\n")
