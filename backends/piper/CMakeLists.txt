# eSpeak NG is under the GPL. Nothing else of Kith's links it.
find_package(PkgConfig REQUIRED)
pkg_check_modules(espeak IMPORTED_TARGET espeak-ng)
if(NOT espeak_FOUND)
  message(WARNING "eSpeak NG is not to be found, so the plug-in for Piper's voices is left out")
  return()
endif()

kith_backend(piper onnxruntime PkgConfig::espeak)
