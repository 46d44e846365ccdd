#include "sim/requests.hpp"

#include "content/bind.hpp"
#include "content/encoding.hpp"
#include "content/words.hpp"
#include "core/hash.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

std::vector<std::string> parts_of(std::string_view path) {
    std::vector<std::string> parts;
    while (!path.empty()) {
        const std::string_view part = path.substr(0, path.find('/'));
        if (!part.empty())
            parts.push_back(percent_decoded(part));
        path.remove_prefix(std::min(part.size() + 1, path.size()));
    }
    return parts;
}

/// What stands in the pattern's braces, if the rest matches.
std::optional<std::vector<std::string>> match(std::string_view pattern,
                                              const std::vector<std::string>& parts) {
    if (static_cast<std::size_t>(std::count(pattern.begin(), pattern.end(), '/')) + 1 != parts.size())
        return std::nullopt;
    std::vector<std::string> arguments;
    for (const std::string& part : parts) {
        const std::string_view wanted = pattern.substr(0, pattern.find('/'));
        if (wanted.front() == '{')
            arguments.push_back(part);
        else if (wanted != part)
            return std::nullopt;
        pattern.remove_prefix(std::min(wanted.size() + 1, pattern.size()));
    }
    return arguments;
}

/// The order of a map's keys makes no difference.
std::uint64_t fingerprint_of(const Node& node, std::uint64_t seed) {
    std::uint64_t hash = hash_of(node.scalar, seed + static_cast<std::uint64_t>(node.shape));
    for (std::size_t i = 0; i < node.items.size(); ++i)
        hash += fingerprint_of(node.items[i],
                               node.is_map() ? hash_of(node.keys[i].text, seed) : hash_of(i, seed));
    return hash;
}

struct Envelope {
    std::string command;
    std::string key;
};

void describe(Fields<Envelope>& fields) {
    fields.add("command", &Envelope::command, "Its name.");
    fields.add("key", &Envelope::key, "Tells a repeat from a new command.");
}

/// Takes the keys that every command may have out of its fields.
Envelope open_envelope(Node& fields, Diagnostics& diagnostics) {
    Envelope envelope;
    for (const Field& field : type_of<Envelope>().fields) {
        const auto key = std::find(fields.keys.begin(), fields.keys.end(), field.name);
        if (key == fields.keys.end())
            continue;
        const auto item = fields.items.begin() + (key - fields.keys.begin());
        bind_value(*item, field.type(), reinterpret_cast<char*>(&envelope) + field.offset, field.name,
                   diagnostics);
        fields.items.erase(item);
        fields.keys.erase(key);
    }
    return envelope;
}

} // namespace

Reply read_command(std::span<const CommandType> types, std::string_view json, Command& command) {
    constexpr std::size_t longest_key = 200;
    if (!is_utf8(json))
        return {Outcome::malformed, "the command is not UTF-8; convert it"};
    Diagnostics diagnostics;
    Node fields = parse_json(json, "command", diagnostics);
    const auto [name, key] = open_envelope(fields, diagnostics);
    if (diagnostics.failed())
        return malformed(diagnostics);
    if (name.empty())
        return {Outcome::malformed,
                R"(the command has no name; write an object such as {"command": "observe", ...})"};
    if (key.size() > longest_key)
        return {Outcome::malformed, fmt::format("the key is too long; keep it to {} bytes", longest_key)};

    std::vector<std::string_view> names;
    for (const CommandType& type : types) {
        names.push_back(type.name);
        if (type.name != name)
            continue;
        command = {&type, type.make(), key, key.empty() ? 0 : fingerprint_of(fields, hash_of(name))};
        bind_value(fields, *type.type, command.fields.data.get(), name, diagnostics);
        return diagnostics.failed() ? malformed(diagnostics) : Reply();
    }
    return {Outcome::not_found,
            fmt::format("there is no command {}; {}", in_quotes(name), suggest(name, names))};
}

Reply answer_query(std::span<const QueryPath> queries, std::string_view path) {
    const std::vector<std::string> parts = parts_of(path);
    if (!std::all_of(parts.begin(), parts.end(), is_utf8))
        return {Outcome::malformed, "the path is not UTF-8; convert it, and write '%' in a name as %25"};
    for (const QueryPath& query : queries)
        if (const auto arguments = match(query.path, parts))
            return query.answer(*arguments);
    std::vector<std::string_view> patterns;
    patterns.reserve(queries.size());
    for (const QueryPath& query : queries)
        patterns.push_back(query.path);
    std::string likely(path);
    if (parts.size() == 3)
        likely = fmt::format("{}/{{person}}/{}", parts[0], parts[2]);
    return {Outcome::not_found, fmt::format("there is no query {} ('paths' lists them all); {}",
                                            in_quotes(path), suggest(likely, patterns))};
}

} // namespace kith
