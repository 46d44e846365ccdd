# The plug-ins. They share only kith/backend.h with the rest, so they are a project of their own, which can be
# built while a world runs. `make backends` builds it.
cmake_minimum_required(VERSION 3.25)
project(KithBackends LANGUAGES C CXX)

set(KITH_ENGINES "" CACHE PATH "The folder that scripts/engines.sh has filled")
option(KITH_WERROR "Treat compiler warnings as errors" OFF)

include(GNUInstallDirs)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# kith_backend(NAME libraries...) builds the current folder as NAME.so, which exports its table and no more.
function(kith_backend name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  set(target kith-${name})
  add_library(${target} MODULE ${sources})
  target_compile_features(${target} PRIVATE cxx_std_20)
  set_target_properties(${target} PROPERTIES
    PREFIX "" OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/kith INSTALL_RPATH_USE_LINK_PATH ON
    CXX_EXTENSIONS OFF UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 CXX_VISIBILITY_PRESET hidden
    COMPILE_WARNING_AS_ERROR ${KITH_WERROR})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/../include)
  target_compile_definitions(${target} PRIVATE KITH_EXPORTS)
  target_link_libraries(${target} PRIVATE fmt::fmt nlohmann_json::nlohmann_json ${ARGN})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -O1 -Wall -Wextra -Wshadow -Wno-missing-field-initializers
      $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  endif()
  if(UNIX AND NOT APPLE)
    target_link_options(${target} PRIVATE
      LINKER:--version-script=${PROJECT_SOURCE_DIR}/../cmake/exports.map LINKER:--no-undefined)
  endif()
  install(TARGETS ${target} DESTINATION ${CMAKE_INSTALL_LIBDIR}/kith COMPONENT plugins)
endfunction()

add_subdirectory(http)
add_subdirectory(llama)
add_subdirectory(whisper)

set(prefix ${KITH_ENGINES}/onnxruntime)
find_path(KITH_ONNX_HEADERS onnxruntime_cxx_api.h HINTS ${prefix}/include
  PATH_SUFFIXES onnxruntime onnxruntime/core/session)
find_library(KITH_ONNX_LIBRARY onnxruntime HINTS ${prefix}/lib)
if(KITH_ONNX_HEADERS AND KITH_ONNX_LIBRARY)
  add_library(onnxruntime INTERFACE)
  target_include_directories(onnxruntime SYSTEM INTERFACE ${KITH_ONNX_HEADERS})
  target_link_libraries(onnxruntime INTERFACE ${KITH_ONNX_LIBRARY})
  add_subdirectory(onnx)
  add_subdirectory(piper)
  add_subdirectory(silero)
else()
  message(WARNING "ONNX Runtime is not to be found, so the plug-ins for embeddings and speech are left out")
endif()
