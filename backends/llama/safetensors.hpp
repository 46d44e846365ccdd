/// Reading the weights in a safetensors file.
#pragma once

#include "common/plugin.hpp"

#include <filesystem>
#include <fstream>

namespace kith::backend {

class Safetensors {
public:
    explicit Safetensors(const std::filesystem::path& file);

    bool has(const std::string& name) const { return header_.contains(name); }
    /// The slowest dimension first.
    std::vector<std::int64_t> shape_of(const std::string& name) const;
    std::vector<float> read(const std::string& name);

private:
    std::ifstream file_;
    Json header_;
    std::uint64_t data_begins_ = 0;
};

} // namespace kith::backend
