# llama.cpp's own options apply: its kernels are for this processor unless GGML_NATIVE is off, and GGML_CUDA,
# GGML_VULKAN and the like add devices.
set(upstream ${KITH_ENGINES}/llama.cpp)
set(BUILD_SHARED_LIBS OFF)
set(GGML_OPENMP OFF CACHE BOOL "Its threads would spin between pieces of work")
set(GIT_EXECUTABLE true) # The tree is in no repository.
add_subdirectory(${upstream} upstream EXCLUDE_FROM_ALL SYSTEM)

# GCC's AMX intrinsics hide what memory they read, so GCC 12 drops the stores to it, and the first product crashes.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND TARGET ggml-cpu)
  target_compile_options(ggml-cpu PRIVATE -mno-amx-int8)
endif()

# Its Jinja engine, without the rest of its examples' library.
add_library(llama-jinja STATIC)
foreach(file IN ITEMS json unicode jinja/lexer jinja/parser jinja/runtime jinja/string jinja/value)
  target_sources(llama-jinja PRIVATE ${upstream}/common/${file}.cpp)
endforeach()
target_compile_features(llama-jinja PRIVATE cxx_std_17)
target_include_directories(llama-jinja SYSTEM PUBLIC ${upstream}/common PRIVATE ${upstream}/vendor)
target_link_libraries(llama-jinja PRIVATE ggml)
set_target_properties(llama-jinja PROPERTIES UNITY_BUILD ON)

# The time goes in ggml's kernels. Optimising the rest fully would only double the build.
if(NOT MSVC)
  target_compile_options(llama PRIVATE -O1)
  target_compile_options(llama-jinja PRIVATE -O0)
endif()

kith_backend(llama llama llama-jinja)
target_sources(kith-llama PRIVATE ../common/safetensors.cpp)
