set(prefix ${KITH_ENGINES}/onnxruntime)
find_path(KITH_ONNX_HEADERS onnxruntime_cxx_api.h HINTS ${prefix}/include
  PATH_SUFFIXES onnxruntime onnxruntime/core/session)
find_library(KITH_ONNX_LIBRARY onnxruntime HINTS ${prefix}/lib)
if(NOT KITH_ONNX_HEADERS OR NOT KITH_ONNX_LIBRARY)
  message(WARNING "ONNX Runtime is not to be found, so its plug-in is left out")
  return()
endif()

find_package(ICU REQUIRED COMPONENTS uc)
kith_backend(onnx ${KITH_ONNX_LIBRARY} ICU::uc)
target_include_directories(kith-onnx SYSTEM PRIVATE ${KITH_ONNX_HEADERS})
