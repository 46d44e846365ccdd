#include "content/yaml_advice.hpp"

#include <fmt/core.h>

namespace kith {

Unreadable explain_yaml_fault(std::string_view, std::string_view message, int fault_line, int) {
    return {fault_line, fmt::format("this is not valid YAML ({})", message),
            "check the indentation, and put text that holds ': ' or brackets in quotes"};
}

} // namespace kith
