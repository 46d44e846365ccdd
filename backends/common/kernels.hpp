/// What the ggml inside a plug-in was built for.
#pragma once

#include "common/plugin.hpp"

#include <ggml-backend.h>

namespace kith::backend {

inline Json describe_ggml(const std::string& library) {
    Json instructions = Json::array();
    Json devices = Json::array();
    ggml_backend_reg_t processor = ggml_backend_reg_by_name("CPU");
    const auto features = reinterpret_cast<ggml_backend_get_features_t>(
        ggml_backend_reg_get_proc_address(processor, "ggml_backend_get_features"));
    for (const ggml_backend_feature* feature = features(processor); feature->name != nullptr; ++feature)
        instructions.push_back(feature->name);
    for (std::size_t i = 0; i < ggml_backend_dev_count(); ++i)
        devices.push_back(ggml_backend_dev_description(ggml_backend_dev_get(i)));
    return {{"library", library}, {"instructions", instructions}, {"devices", devices}};
}

} // namespace kith::backend
