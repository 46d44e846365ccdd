# How every Kith target is declared.

if(NOT DEFINED CMAKE_RUNTIME_OUTPUT_DIRECTORY)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
endif()
if(NOT DEFINED CMAKE_LIBRARY_OUTPUT_DIRECTORY)
  set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
endif()

# Games often build with flags that would break Kith's arithmetic or its error handling. They are dropped
# for Kith's own folders only.
set(unfit "-ffast-math|-funsafe-math-optimizations|-ffinite-math-only|-fno-exceptions|-fno-rtti|/fp:fast")
get_directory_property(folder_flags COMPILE_OPTIONS)
string(TOUPPER "${CMAKE_BUILD_TYPE};${CMAKE_CONFIGURATION_TYPES}" configurations)
list(TRANSFORM configurations PREPEND CMAKE_CXX_FLAGS_)
foreach(flags IN LISTS configurations ITEMS CMAKE_CXX_FLAGS folder_flags)
  string(REGEX REPLACE "${unfit}" "" ${flags} "${${flags}}")
  string(REPLACE "-Ofast" "-O3" ${flags} "${${flags}}")
endforeach()
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${folder_flags}")

# The sanitizer presets give their flags in KITH_SANITIZE, and in KITH_UNINSTRUMENTED a pattern of targets to spare.
separate_arguments(sanitizer_flags UNIX_COMMAND "${KITH_SANITIZE}")
add_link_options(${sanitizer_flags})

# Language, warnings, and the floating-point rules that make a run repeat bit for bit. Most of a file's time
# goes on headers, so each target is compiled as one unit, and the local names of its files must not clash.
function(kith_defaults target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    CXX_EXTENSIONS OFF
    UNITY_BUILD ON
    UNITY_BUILD_BATCH_SIZE 0
    POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON
    COMPILE_WARNING_AS_ERROR ${KITH_WERROR})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /fp:precise /utf-8)
  else()
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wshadow -Wno-missing-field-initializers -ffp-contract=off -fno-math-errno
      # g++ 12 reports overlaps and overruns inside std::string and std::vector that cannot happen.
      $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-stringop-overflow -Wno-array-bounds>
      # It takes each file of a unit for a header.
      $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  # What is not instrumented is compiled exactly as for a release, so ccache has it already.
  if(KITH_SANITIZE AND NOT target MATCHES "^(${KITH_UNINSTRUMENTED})$")
    target_compile_options(${target} PRIVATE -UNDEBUG ${sanitizer_flags})
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
  endif()
endfunction()

# For a target whose time goes on waiting for people, files or models. It then builds sooner.
function(kith_optimise_lightly target)
  if(NOT MSVC AND NOT KITH_SANITIZE)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
endfunction()

# kith_module(NAME [USES modules...] [LINKS private libraries...] [EXPOSES public libraries...])
#
# Builds the current folder as the static library kith_NAME. Its files may include only its own
# headers and those of the modules that it uses, directly or not; the build fails otherwise.
function(kith_module name)
  cmake_parse_arguments(arg "" "" "USES;LINKS;EXPOSES" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH root)
  cmake_path(IS_PREFIX KITH_SOURCE_ROOT ${CMAKE_CURRENT_SOURCE_DIR} in_runtime)
  if(in_runtime)
    set(root ${KITH_SOURCE_ROOT})
  endif()
  file(RELATIVE_PATH visible ${root} ${CMAKE_CURRENT_SOURCE_DIR})

  add_library(kith_${name} STATIC ${sources})
  kith_defaults(kith_${name})
  target_include_directories(kith_${name} PUBLIC $<BUILD_INTERFACE:${root}>)
  target_link_libraries(kith_${name} PUBLIC ${arg_EXPOSES} PRIVATE ${arg_LINKS})
  foreach(used IN LISTS arg_USES)
    target_link_libraries(kith_${name} PUBLIC kith_${used})
    get_target_property(inherited kith_${used} KITH_VISIBLE)
    list(APPEND visible ${inherited})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  set_target_properties(kith_${name} PROPERTIES KITH_VISIBLE "${visible}")

  list(JOIN visible "," visible)
  add_custom_command(TARGET kith_${name} PRE_LINK VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -DVISIBLE=${visible}
            -P ${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake)
endfunction()

# kith_library(NAME FROM module)
#
# Makes Kith::NAME, which is what a game links: a shared library that holds the module and all that it
# uses, and exports the C API alone. Its users see include/kith and none of the runtime's own headers.
function(kith_library name)
  cmake_parse_arguments(arg "" "FROM" "" ${ARGN})
  string(REPLACE "kith-kith" "kith" target kith-${name})
  add_library(${target} SHARED $<TARGET_OBJECTS:kith_${arg_FROM}>)
  add_library(Kith::${name} ALIAS ${target})
  target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${target} PRIVATE kith_${arg_FROM})
  if(NOT name STREQUAL kith)
    target_link_libraries(${target} PUBLIC Kith::kith)
  endif()
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${name} VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})

  # Hidden visibility alone would still export the standard library's templates.
  set(exports ${PROJECT_SOURCE_DIR}/cmake/exports.map)
  if(WIN32)
    target_compile_definitions(kith_${arg_FROM} PRIVATE KITH_EXPORTS)
  elseif(APPLE)
    target_link_options(${target} PRIVATE "LINKER:-exported_symbol,_kith_*")
  else()
    target_link_options(${target} PRIVATE LINKER:--version-script=${exports})
    set_target_properties(${target} PROPERTIES LINK_DEPENDS ${exports})
  endif()
  kith_install_library(${target})
endfunction()

set(KITH_SOURCE_ROOT ${PROJECT_SOURCE_DIR}/src)
