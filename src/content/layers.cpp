#include "content/layers.hpp"

#include "content/described.hpp"
#include "content/limits.hpp"
#include "content/words.hpp"

#include <fmt/core.h>

#include <map>

namespace kith {

namespace {

using Shape = Node::Shape;

void spell_out_within(Node& node, const Type& declared, std::size_t levels) {
    const Type& type = without_optional(declared);
    if (levels == 0 || (type.kind != Kind::record && type.kind != Kind::table))
        return;
    if (node.shape == Shape::nothing) {
        if (declared.kind != Kind::optional)
            node.shape = Shape::map;
    } else if (const Field* shorthand = node.is_map() ? nullptr : shorthand_of(type)) {
        Node whole{Shape::map, {}, node.where};
        whole.add({std::string(shorthand->name), whole.where}, std::move(node));
        node = std::move(whole);
    }
    for (std::size_t i = 0; i < node.keys.size(); ++i) {
        if (type.kind == Kind::table)
            spell_out_within(node.items[i], type.element(), levels - 1);
        else if (const Field* field = find_field(type, node.keys[i].text))
            spell_out_within(node.items[i], field->type(), levels - 1);
    }
}

/// Where each key of a map is, since a generated table may have many thousands.
std::map<std::string, std::size_t> index_of(const Node& map) {
    std::map<std::string, std::size_t> index;
    for (std::size_t i = 0; i < map.keys.size(); ++i)
        index.emplace(map.keys[i].text, i);
    return index;
}

void report_twice(const std::string& path, const Where& first, const Where& second,
                  Diagnostics& diagnostics) {
    diagnostics.error(second,
                      fmt::format("{} is also defined at {}:{}", in_quotes(path), first.file, first.line),
                      "keep one of the two, since the files of a pack do not override each other");
}

/// What follows `key` and a dot in `path`.
std::optional<std::string_view> path_after(std::string_view path, std::string_view key) {
    if (path.size() > key.size() && path.starts_with(key) && path[key.size()] == '.')
        return path.substr(key.size() + 1);
    return std::nullopt;
}

struct Holder {
    const Node* map = nullptr;
    std::string_view key;
};

Holder holder_of(const Node& map, std::string_view path) {
    if (map.find(path) != nullptr)
        return {&map, path};
    for (std::size_t i = 0; i < map.keys.size(); ++i)
        if (const std::optional<std::string_view> rest = path_after(path, map.keys[i].text))
            if (const Holder holder = holder_of(map.items[i], *rest); holder.map != nullptr)
                return holder;
    return {};
}

/// The first `known` bytes of `path` lead to `map`.
std::string suggest_from(const Node& map, std::string_view path, std::size_t known) {
    const std::string_view rest = path.substr(known);
    std::vector<std::string> paths;
    for (std::size_t i = 0; i < map.keys.size(); ++i) {
        const std::string& key = map.keys[i].text;
        if (path_after(rest, key) && !map.items[i].keys.empty())
            return suggest_from(map.items[i], path, known + key.size() + 1);
        paths.push_back(std::string(path.substr(0, known)) + key);
    }
    for (const std::string& whole : paths)
        if (path_after(path, whole))
            return fmt::format("'{}' has no entries to pick from, so remove it whole or give it anew", whole);

    // The slip may be in this step alone, with more steps after it.
    const std::size_t dot = std::min(path.find('.', known), path.size());
    std::string remedy = suggest_among(path.substr(0, dot), paths, known);
    return remedy.ends_with('?') ? remedy.insert(remedy.size() - 2, path.substr(dot))
                                 : suggest_among(path, paths, known);
}

} // namespace

void spell_out(Node& node, const Type& type) {
    spell_out_within(node, type, 2 * limits::nesting);
}

void join_entry(Node& map, Text key, Node item, const Type& type, Diagnostics& diagnostics,
                const std::string& above) {
    Node* earlier = map.find(key.text);
    if (earlier == nullptr) {
        map.add(std::move(key), std::move(item));
        return;
    }
    const std::string path = above + key.text;
    if (!earlier->is_map() || !item.is_map())
        return report_twice(path, earlier->where, key.where, diagnostics);

    const Type& holder = without_optional(type);
    const std::map<std::string, std::size_t> index = index_of(*earlier);
    for (std::size_t i = 0; i < item.keys.size(); ++i) {
        Text& inner = item.keys[i];
        if (const Field* field = find_field(holder, inner.text))
            join_entry(*earlier, std::move(inner), std::move(item.items[i]), field->type(), diagnostics,
                       path + ".");
        else if (const auto found = index.find(inner.text); found != index.end())
            report_twice(path + "." + inner.text, earlier->keys[found->second].where, inner.where,
                         diagnostics);
        else
            earlier->add(std::move(inner), std::move(item.items[i]));
    }
}

void lay_over(Node& inherited, Node own) {
    if (!inherited.is_map() || !own.is_map()) {
        inherited = std::move(own);
        return;
    }
    // A fault in the merged whole is likelier to lie in the later words, and the user can change those.
    inherited.where = own.where;
    const std::map<std::string, std::size_t> index = index_of(inherited);
    for (std::size_t i = 0; i < own.keys.size(); ++i) {
        const auto found = index.find(own.keys[i].text);
        if (found == index.end()) {
            inherited.add(std::move(own.keys[i]), std::move(own.items[i]));
        } else {
            inherited.keys[found->second] = std::move(own.keys[i]);
            lay_over(inherited.items[found->second], std::move(own.items[i]));
        }
    }
}

bool has_path(const Node& root, std::string_view path) {
    return holder_of(root, path).map != nullptr;
}

std::optional<Node> remove_path(Node& root, std::string_view path) {
    const Holder holder = holder_of(root, path);
    return holder.map != nullptr ? const_cast<Node*>(holder.map)->take(holder.key) : std::nullopt;
}

std::string suggest_path(const Node& root, std::string_view path) {
    for (std::size_t i = 0; i < root.keys.size(); ++i)
        if (root.items[i].find(path) != nullptr)
            return fmt::format("did you mean '{}.{}'?", root.keys[i].text, path);
    return suggest_from(root, path, 0);
}

} // namespace kith
