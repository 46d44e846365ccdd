#include "content/tree_builder.hpp"

#include "content/limits.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace kith {

namespace {

/// Most maps are small and sound, and this spares them an index.
bool may_repeat_keys(const std::vector<Text>& keys) {
    constexpr std::size_t most_compared = 16;
    if (keys.size() > most_compared)
        return true;
    for (auto key = keys.begin(); key != keys.end(); ++key)
        if (std::find(keys.begin(), key, std::string_view(key->text)) != key)
            return true;
    return false;
}

} // namespace

Unreadable nested_too_deeply(int line) {
    return {line, fmt::format("this is nested deeper than the limit of {} levels", limits::nesting),
            "flatten it, or look for brackets that are never closed"};
}

Unreadable too_many_values(int line) {
    return {line, fmt::format("this holds more than the limit of {} values", limits::values),
            "split it into several"};
}

Node TreeBuilder::make(Node::Shape shape, int line, std::string scalar) {
    if (++values_ > limits::values)
        throw too_many_values(line);
    return {shape, std::move(scalar), {file_, line}};
}

void TreeBuilder::make_room(std::size_t levels, int line) const {
    if (open_.size() + levels > limits::nesting)
        throw nested_too_deeply(line);
}

void TreeBuilder::open(Node::Shape shape, int line) {
    make_room(1, line);
    open_.push_back(make(shape, line));
}

Node TreeBuilder::close() {
    Node node = std::move(open_.back());
    open_.pop_back();
    if (may_repeat_keys(node.keys))
        drop_repeated_keys(node);
    return node;
}

bool TreeBuilder::wants_key() const {
    return !open_.empty() && open_.back().is_map() && open_.back().keys.size() == open_.back().items.size();
}

void TreeBuilder::add_key(std::string key, int line) {
    open_.back().keys.push_back({std::move(key), {file_, line}});
}

void TreeBuilder::add(Node node) {
    if (open_.empty()) {
        root_ = std::move(node);
        return;
    }
    Node& parent = open_.back();
    if (parent.is_map() && node.shape != Node::Shape::scalar)
        node.where.line = parent.keys.back().where.line;
    parent.items.push_back(std::move(node));
}

void TreeBuilder::drop_repeated_keys(Node& map) const {
    std::map<std::string_view, int> first_lines;
    Node kept{map.shape, {}, map.where};
    for (std::size_t i = 0; i < map.keys.size(); ++i) {
        const Text& key = map.keys[i];
        const auto [first, is_new] = first_lines.emplace(key.text, key.where.line);
        if (is_new)
            kept.add(key, std::move(map.items[i]));
        else
            diagnostics_.error(key.where,
                               fmt::format("{} is given twice, on line {} and on line {}",
                                           in_quotes(key.text), first->second, key.where.line),
                               "join the two, or rename one");
    }
    map = std::move(kept);
}

} // namespace kith
