/// The YAML files that the program reads for itself.
#pragma once

#include "cli/session.hpp"

#include <yaml-cpp/yaml.h>

namespace kith::cli {

/// `what` is what it should be, for the error.
YAML::Node load_yaml(const std::string& file, std::string_view what);

enum class Scalars : std::uint8_t {
    text,  ///< The engine reads it as whatever a field needs.
    typed, ///< Numbers, truths and null, unless they are in quotes.
};

/// Of at most 1,000 values, which stops aliases from blowing up.
Json json_of(const YAML::Node& node, Scalars scalars);

} // namespace kith::cli
