kith_module(api USES sim journal drawing)
target_include_directories(kith_api PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_definitions(kith_api PRIVATE KITH_VERSION="${PROJECT_VERSION}")

# What a game links. It sees include/kith and none of the runtime's own headers.
add_library(kith INTERFACE)
add_library(Kith::kith ALIAS kith)
target_include_directories(kith INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(kith INTERFACE $<LINK_ONLY:kith_api>)
