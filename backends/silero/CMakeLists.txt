kith_backend(silero onnxruntime)

# The model is small, and goes wherever the plug-in does.
set(files ${KITH_ENGINES}/silero/silero.onnx ${KITH_ENGINES}/silero/silero-licence.txt)
file(COPY ${files} DESTINATION ${PROJECT_BINARY_DIR}/kith)
install(FILES ${files} DESTINATION ${CMAKE_INSTALL_LIBDIR}/kith COMPONENT plugins)
