#include "cli/scenario.hpp"

#include "cli/terminal.hpp"
#include "cli/yaml_file.hpp"

#include <fmt/core.h>

#include <map>

namespace kith::cli {
namespace {

std::optional<std::string> take(Json& command, const char* key) {
    if (!command.contains(key))
        return std::nullopt;
    std::string text = command[key].is_string() ? command[key].get<std::string>() : text_of(command[key]);
    command.erase(key);
    return text;
}

Time take_time(Json& command) {
    const auto tick = take(command, "tick");
    const auto day = take(command, "day");
    const auto at = take(command, "at");
    if (tick) {
        const auto number = whole_number(*tick, 0, never);
        if (!number || day || at)
            throw Failure(
                fmt::format("'tick: {}' is no time; give a whole number, and no 'day' or 'at'", *tick));
        return {Time::Kind::tick, *number};
    }
    const std::optional<int> minute = minute_of_day(at.value_or("0:00"));
    if (!minute)
        throw Failure(fmt::format("'{}' is not a time of day; write hours and minutes, such as 14:10",
                                  at.value_or("")));
    if (!day)
        return {at ? Time::Kind::time_of_day : Time::Kind::start, *minute};
    const auto number = whole_number(*day, 1, 1'000'000);
    if (!number)
        throw Failure(fmt::format("'{}' is not a day; count from 1", *day));
    return {Time::Kind::minute, (*number - 1) * minutes_per_day + *minute};
}

/// FNV-1a, since a key must come out the same in every build.
std::uint64_t digest(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : text)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    return hash;
}

YAML::Node load(const std::string& file) {
    return load_yaml(file, "a YAML list of commands");
}

} // namespace

bool is_scenario(const std::string& file) {
    if (!file.ends_with(".yaml") && !file.ends_with(".yml"))
        return false;
    try {
        const YAML::Node list = load(file);
        return list.IsSequence() && list.size() > 0 && list[0].IsMap() && list[0]["command"].IsDefined();
    } catch (const Failure&) {
        return false;
    }
}

std::vector<Cue> read_scenario(const std::string& file, Json& errors) {
    const YAML::Node list = load(file);
    if (!list.IsSequence() && !list.IsNull())
        throw Failure(file + ":1: a scenario is a list; begin each command with '- '");
    std::vector<Cue> cues;
    std::map<std::uint64_t, int> twins;
    for (const YAML::Node& item : list) {
        Cue cue{.where = fmt::format("{}:{}", file, item.Mark().line + 1)};
        try {
            cue.command = json_of(item, Scalars::text);
            if (!cue.command.contains("command"))
                throw Failure("this names no command; write it as {at: '8:00', command: observe, ...}");
            const std::uint64_t written = digest(text_of(cue.command));
            cue.time = take_time(cue.command);
            if (!cue.command.contains("key"))
                cue.command["key"] = fmt::format("scenario {:016x} {}", written, ++twins[written]);
            cues.push_back(std::move(cue));
        } catch (const Failure& fault) {
            const std::string_view text = fault.what();
            const std::size_t split = text.rfind("; ");
            errors.push_back({{"file", file},
                              {"line", item.Mark().line + 1},
                              {"problem", text.substr(0, split)},
                              {"remedy", text.substr(split + 2)}});
        }
    }
    return cues;
}

} // namespace kith::cli
