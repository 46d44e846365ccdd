/// ONNX Runtime as a game wants it: silent, and with no threads that spin.
#pragma once

#include "common/plugin.hpp"

#include <onnxruntime_cxx_api.h>

namespace kith::backend {

inline Ort::Env quiet_runtime() {
    Ort::Env runtime(ORT_LOGGING_LEVEL_FATAL, "kith");
    runtime.DisableTelemetryEvents();
    return runtime;
}

inline Ort::SessionOptions modest_options(int threads = 1) {
    Ort::SessionOptions options;
    options.SetIntraOpNumThreads(threads).DisableCpuMemArena();
    options.AddConfigEntry("session.intra_op.allow_spinning", "0");
    return options;
}

/// It copies nothing.
template <class Values>
Ort::Value tensor_over(Values& values, std::initializer_list<std::int64_t> shape) {
    const auto memory = Ort::MemoryInfo::CreateCpu(OrtDeviceAllocator, OrtMemTypeDefault);
    return Ort::Value::CreateTensor(memory, values.data(), values.size(), shape.begin(), shape.size());
}

inline std::span<const float> floats_in(const Ort::Value& tensor) {
    const Ort::TensorTypeAndShapeInfo info = tensor.GetTensorTypeAndShapeInfo();
    if (info.GetElementType() != ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT)
        throw Fault("its output is not of floats");
    return {tensor.GetTensorData<float>(), info.GetElementCount()};
}

inline Json describe_onnx_runtime() {
    return {{"library", "ONNX Runtime " + Ort::GetVersionString()},
            {"devices", Ort::GetAvailableProviders()}};
}

} // namespace kith::backend
