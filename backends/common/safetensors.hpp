/// Reading a model as it is published: JSON files, and weights in safetensors.
#pragma once

#include "common/plugin.hpp"

#include <filesystem>
#include <fstream>

namespace kith::backend {

/// A vocabulary is too large to look keys up in order.
using Published = nlohmann::json;

Published read_published(const std::filesystem::path& file);

class Safetensors {
public:
    explicit Safetensors(const std::filesystem::path& file);

    std::vector<std::string> names() const;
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
