#include "cli/scenario.hpp"

#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <charconv>
#include <cmath>
#include <filesystem>

namespace kith::cli {
namespace {

constexpr std::int64_t minutes_per_day = 24 * 60;

std::optional<std::int64_t> whole_number(std::string_view text, std::int64_t low, std::int64_t high) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_sound =
        error == std::errc() && end == text.data() + text.size() && number >= low && number <= high;
    return is_sound ? std::optional(number) : std::nullopt;
}

/// Scalars stay text, which the engine reads as whatever a field needs. `budget` stops aliases from blowing
/// up.
Json json_of(const YAML::Node& node, int& budget) {
    if (--budget < 0)
        throw Failure("the command is too large; keep it to 1,000 values");
    if (node.IsScalar())
        return node.Scalar();
    Json json = node.IsMap() ? Json::object() : node.IsSequence() ? Json::array() : Json();
    for (const auto& item : node) {
        if (node.IsMap())
            json[item.first.Scalar()] = json_of(item.second, budget);
        else
            json.push_back(json_of(item, budget));
    }
    return json;
}

std::optional<std::string> take(Json& command, const char* key) {
    if (!command.contains(key))
        return std::nullopt;
    std::string text = command[key].is_string() ? command[key].get<std::string>() : text_of(command[key]);
    command.erase(key);
    return text;
}

std::int64_t take_time(Json& command, const Calendar& calendar) {
    const auto tick = take(command, "tick");
    const auto day = take(command, "day");
    const auto at = take(command, "at");
    if (tick) {
        const auto number = whole_number(*tick, 0, std::numeric_limits<std::int64_t>::max());
        if (!number || day || at)
            throw Failure(
                fmt::format("'tick: {}' is no time; give a whole number, and no 'day' or 'at'", *tick));
        return *number;
    }
    const std::optional<int> minute = minute_of_day(at.value_or("0:00"));
    if (!minute)
        throw Failure(fmt::format("'{}' is not a time of day; write hours and minutes, such as 14:10",
                                  at.value_or("")));
    if (!day)
        return at ? calendar.next(*minute, 0) : 0;
    const auto number = whole_number(*day, 1, 1'000'000);
    if (!number)
        throw Failure(fmt::format("'{}' is not a day; count from 1", *day));
    return std::max<std::int64_t>(calendar.tick_at(*number, *minute), 0);
}

YAML::Node load(const std::string& file) {
    const std::string text = read_text(file, "a YAML list of commands");
    if (const std::size_t at = text.find("\xc2\xa0"); at != std::string::npos)
        throw Failure(fmt::format("{}:{}: there is a no-break space; type an ordinary one", file,
                                  1 + std::count(text.data(), text.data() + at, '\n')));
    try {
        return YAML::Load(text);
    } catch (const YAML::Exception& fault) {
        throw Failure(fmt::format("{}:{}: {}; correct the YAML", file, fault.mark.line + 1, fault.msg));
    }
}

} // namespace

Calendar::Calendar(const Session& session) {
    const Json clock = session.query("clock");
    start_minute_ = minute_of_day(clock["time"].get<std::string>()).value_or(0);
    ratio_thousandths_ = std::llround(clock["ratio"].get<double>() * 1000);
}

std::int64_t Calendar::ticks_in_days(double days) const {
    return static_cast<std::int64_t>(
        std::ceil(days * 86'400'000 * KITH_TICKS_PER_SECOND / static_cast<double>(ratio_thousandths_)));
}

std::int64_t Calendar::tick_at(std::int64_t day, int minute) const {
    const std::int64_t minutes = (day - 1) * minutes_per_day + minute - start_minute_;
    return (minutes * 60'000 * KITH_TICKS_PER_SECOND + ratio_thousandths_ - 1) / ratio_thousandths_;
}

std::int64_t Calendar::next(int minute, std::int64_t earliest) const {
    std::int64_t day = std::max<std::int64_t>(earliest / ticks_in_days(1), 1);
    while (tick_at(day, minute) < earliest)
        ++day;
    return tick_at(day, minute);
}

std::optional<int> minute_of_day(std::string_view text) {
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos || text.size() != colon + 3)
        return std::nullopt;
    const auto hours = whole_number(text.substr(0, colon), 0, 23);
    const auto minutes = whole_number(text.substr(colon + 1), 0, 59);
    return hours && minutes ? std::optional(static_cast<int>(*hours * 60 + *minutes)) : std::nullopt;
}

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

std::vector<Cue> read_scenario(const std::string& file, const Calendar& calendar, Json& errors) {
    const YAML::Node list = load(file);
    if (!list.IsSequence() && !list.IsNull())
        throw Failure(file + ":1: a scenario is a list; begin each command with '- '");
    std::vector<Cue> cues;

    for (const YAML::Node& item : list) {
        Cue cue{.where = fmt::format("{}:{}", file, item.Mark().line + 1)};
        try {
            int budget = 1000;
            cue.command = json_of(item, budget);
            if (!cue.command.contains("command"))
                throw Failure("this names no command; write it as {at: '8:00', command: observe, ...}");
            cue.tick = take_time(cue.command, calendar);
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

    std::stable_sort(cues.begin(), cues.end(), [](const Cue& a, const Cue& b) { return a.tick < b.tick; });
    return cues;
}

} // namespace kith::cli
