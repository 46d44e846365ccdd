/// From documents to described structs, and from those to JSON.
#pragma once

#include "content/node.hpp"

namespace kith {

/// Fills `value` from `node`, reporting every unknown key, wrong type and number out of range. What is
/// faulty or not given keeps the value that it had. `name` is what messages call the whole.
void bind_value(const Node& node, const Type& type, void* value, std::string_view name,
                Diagnostics& diagnostics);

template <class T>
void bind_node(const Node& node, T& value, std::string_view name, Diagnostics& diagnostics) {
    bind_value(node, type_of<T>(), &value, name, diagnostics);
}

std::string json_of(Value value);

template <class T>
std::string to_json(const T& value) {
    return json_of(Value::of(value));
}

} // namespace kith
