#include "common/safetensors.hpp"

#include <fmt/core.h>
#include <ggml.h>

namespace kith::backend {

Published read_published(const std::filesystem::path& file) {
    Published json = Published::parse(std::ifstream(file), nullptr, false);
    if (!json.is_object())
        throw Fault(fmt::format("'{}' is missing, or is not JSON", file.string()));
    return json;
}

Safetensors::Safetensors(const std::filesystem::path& file) : file_(file, std::ios::binary) {
    constexpr std::uint64_t longest_header = 100'000'000;
    std::uint64_t size = 0;
    file_.read(reinterpret_cast<char*>(&size), sizeof size);
    std::string header(file_ && size <= longest_header ? size : 0, '\0');
    file_.read(header.data(), std::ssize(header));
    header_ = Json::parse(header, nullptr, false);
    if (!header_.is_object())
        throw Fault(fmt::format("'{}' is no safetensors file", file.string()));
    data_begins_ = sizeof size + size;
}

std::vector<std::string> Safetensors::names() const {
    std::vector<std::string> all;
    for (const auto& [name, entry] : header_.items())
        if (entry.contains("shape"))
            all.push_back(name);
    return all;
}

std::vector<std::int64_t> Safetensors::shape_of(const std::string& name) const {
    if (!has(name))
        throw Fault(fmt::format("the weights lack '{}'", name));
    return header_[name].at("shape");
}

std::vector<float> Safetensors::read(const std::string& name) {
    std::int64_t count = 1;
    for (const std::int64_t length : shape_of(name))
        count *= length;
    const Json& entry = header_[name];
    const std::string type = entry.at("dtype");
    const std::array<std::int64_t, 2> span = entry.at("data_offsets");
    if ((type != "F32" && type != "F16" && type != "BF16") ||
        span[1] - span[0] != count * (type == "F32" ? 4 : 2))
        throw Fault(fmt::format("'{}' is not of 16- or 32-bit floats", name));

    std::vector<float> values(count);
    std::vector<std::uint16_t> halves(type == "F32" ? 0 : count);
    file_.seekg(static_cast<std::streamoff>(data_begins_) + span[0]);
    if (!file_.read(type == "F32" ? reinterpret_cast<char*>(values.data())
                                  : reinterpret_cast<char*>(halves.data()),
                    span[1] - span[0]))
        throw Fault(fmt::format("the weights are cut short at '{}'", name));
    if (type == "F16")
        ggml_fp16_to_fp32_row(halves.data(), values.data(), count);
    else if (type == "BF16")
        ggml_bf16_to_fp32_row(reinterpret_cast<const ggml_bf16_t*>(halves.data()), values.data(), count);
    return values;
}

} // namespace kith::backend
