find_package(ICU REQUIRED COMPONENTS uc)
kith_backend(onnx onnxruntime ICU::uc)
