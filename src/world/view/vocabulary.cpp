#include "world/view/vocabulary.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith {

std::vector<std::string> Vocabulary::removed_from(std::string_view section) const {
    const std::string prefix = std::string(section) + '.';
    std::vector<std::string> names;
    for (const Text& path : pack_.removed)
        if (path.text.starts_with(prefix) && path.text.find('.', prefix.size()) == std::string::npos)
            names.push_back(path.text.substr(prefix.size()));
    return names;
}

std::optional<std::size_t> Vocabulary::find(const Text& name, std::span<const std::string_view> known,
                                            std::string_view section, std::string_view claim) const {
    if (const auto found = std::find(known.begin(), known.end(), name.text); found != known.end())
        return found - known.begin();
    const std::string path = fmt::format("{}.{}", section, name.text);
    const bool was_removed = std::any_of(pack_.removed.begin(), pack_.removed.end(),
                                         [&](const Text& gone) { return gone == section || gone == path; });
    if (!name.empty() && !was_removed && pack_.is_whole)
        diagnostics_.error(name.where, fmt::format("{} '{}'", claim, name.text), suggest(name.text, known));
    return std::nullopt;
}

std::optional<SlotIndex> Vocabulary::find_gauge(const Text& name, std::string_view claim) const {
    if (lookup(constants, name.text) != nullptr)
        return std::nullopt;
    std::vector<std::string_view> known;
    for (const Gauge& gauge : gauges) {
        known.emplace_back(gauge.name.text);
        if (gauge.name.text.substr(gauge.name.text.find('.') + 1) == name.text) {
            diagnostics_.error(name.where, fmt::format("{} '{}'", claim, name.text),
                               fmt::format("did you mean '{}'?", gauge.name.text));
            return std::nullopt;
        }
    }
    const auto index = find(name, known, "properties", claim);
    return index ? std::optional<SlotIndex>(slot::first_gauge + *index) : std::nullopt;
}

std::optional<SlotIndex> Vocabulary::find_need(const Text& name, std::string_view claim) const {
    constexpr std::string_view prefix = "need.";
    std::vector<std::string_view> known;
    for (std::size_t i = 0; i < gauges.size(); ++i) {
        const std::string_view full = gauges[i].name.text;
        if (!full.starts_with(prefix))
            continue;
        known.push_back(full.substr(prefix.size()));
        if (name == known.back())
            return static_cast<SlotIndex>(slot::first_gauge + i);
    }
    find(name, known, "needs", claim);
    return std::nullopt;
}

Expression Vocabulary::noted(Expression expression) const {
    for (const SlotIndex slot : expression.slots_read())
        if (slot < most_slots)
            are_read[slot] = true;
    return expression;
}

Expression Vocabulary::condition(const Text& source) const {
    if (source.empty() || !pack_.is_whole)
        return Expression::constant(1);
    return noted(Expression::compile(source, ValueType::truth, symbols, diagnostics_));
}

Expression Vocabulary::number(const Text& source) const {
    if (source.empty() || !pack_.is_whole)
        return {};
    return noted(Expression::compile(source, ValueType::number, symbols, diagnostics_));
}

int Vocabulary::minute_of_day(const Text& source, int otherwise) const {
    if (source.empty())
        return otherwise;
    Diagnostics faults;
    const float hour = Expression::compile(source, ValueType::number, {}, faults).evaluate({});
    if (!faults.failed() && hour >= 0 && hour <= 24)
        return static_cast<int>(std::lround(hour * 60));
    diagnostics_.error(source.where, fmt::format("'{}' is not a time of day", source.text),
                       "write hours and minutes from 0:00 to 24:00, such as 22:30");
    return otherwise;
}

} // namespace kith
