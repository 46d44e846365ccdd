#include "content/node.hpp"

#include <algorithm>
#include <utility>

namespace kith {

const Node* Node::find(std::string_view key) const {
    const auto found = std::find(keys.begin(), keys.end(), key);
    return found == keys.end() ? nullptr : &items[found - keys.begin()];
}

Node* Node::find(std::string_view key) {
    return const_cast<Node*>(std::as_const(*this).find(key));
}

Node& Node::add(Text key, Node item) {
    keys.push_back(std::move(key));
    return items.emplace_back(std::move(item));
}

std::optional<Node> Node::take(std::string_view key) {
    Node* item = find(key);
    if (item == nullptr)
        return std::nullopt;
    const std::ptrdiff_t index = item - items.data();
    Node taken = std::move(*item);
    items.erase(items.begin() + index);
    keys.erase(keys.begin() + index);
    return taken;
}

} // namespace kith
