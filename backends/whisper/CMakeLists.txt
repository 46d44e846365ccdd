# It is compiled against the ggml that llama.cpp brings, so the kernels are built once. Each plug-in still hides
# a copy of its own.
set(upstream ${KITH_ENGINES}/whisper.cpp)
file(STRINGS ${upstream}/CMakeLists.txt version REGEX "^project.*VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9.]+" version "${version}")

add_library(whisper STATIC model/model.cpp)
target_compile_features(whisper PRIVATE cxx_std_20)
target_compile_definitions(whisper PRIVATE WHISPER_VERSION="${version}")
target_include_directories(whisper PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(whisper SYSTEM PUBLIC ${upstream}/include PRIVATE ${upstream}/src)
target_link_libraries(whisper PUBLIC ggml)

kith_backend(whisper whisper)
target_sources(kith-whisper PRIVATE ../common/safetensors.cpp)
