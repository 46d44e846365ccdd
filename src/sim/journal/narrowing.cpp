#include "sim/journal/narrowing.hpp"

#include "content/bind.hpp"
#include "core/hash.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

/// Each pass plays the reel from its start, and each look hashes two worlds.
constexpr Tick looks_in_a_pass = 64;

bool differ(Value one, Value other) {
    return hash_value(one) != hash_value(other);
}

/// The rest of a sentence that begins with the name of two values which differ.
std::string first_difference(Value found, Value wanted) {
    const Type& type = *found.type;
    for (const Field& field : type.fields)
        if (differ(found.field(field), wanted.field(field)))
            return fmt::format(".{}{}", field.name,
                               first_difference(found.field(field), wanted.field(field)));
    if (type.element != nullptr && found.count() != wanted.count())
        return fmt::format(" has {} items, not {}", found.count(), wanted.count());
    for (std::size_t i = 0; type.element != nullptr && i < found.count(); ++i)
        if (differ(found.at(i), wanted.at(i)))
            return (type.kind == Kind::optional ? "" : fmt::format("[{}]", i)) +
                   first_difference(found.at(i), wanted.at(i));
    return fmt::format(" is {}, not {}", json_of(found), json_of(wanted));
}

std::optional<Divergence> compare(const Simulation& suspect, const Simulation& reference) {
    Divergence found{suspect.world().now};
    const std::vector<StateTable> wanted = reference.tables();
    for (const StateTable& table : suspect.tables()) {
        const auto twin = std::find_if(wanted.begin(), wanted.end(),
                                       [&](const StateTable& other) { return other.key == table.key; });
        if (!table.is_hashed || twin == wanted.end() || !differ(table.value(), twin->value()))
            continue;
        found.subsystems.emplace_back(table.key);
        if (!found.difference)
            found.difference = std::string(table.key) + first_difference(table.value(), twin->value());
    }
    return found.difference ? std::optional(found) : std::nullopt;
}

std::optional<ReelPlayer> player_of(const Reel& reel, const Settings& settings) {
    Diagnostics told_already;
    std::unique_ptr<Simulation> simulation =
        Simulation::load(settings, decode_block(reel.opening).save, told_already);
    return simulation ? std::optional<ReelPlayer>(std::in_place, reel, std::move(simulation)) : std::nullopt;
}

/// Settings under which the reel plays true as far as `tick`.
std::optional<Settings> find_reference(const Reel& reel, const Settings& suspect, Tick tick) {
    Settings settings = with_own_pack(suspect);
    settings.jobs = {};
    for (const Simd simd : {Simd::best, Simd::scalar}) {
        settings.simd = simd;
        if (std::optional<ReelPlayer> player = player_of(reel, settings); player && !player->play_to(tick))
            return settings;
    }
    return std::nullopt;
}

/// Looks at both worlds at even steps after `agreed`, as far as `last`.
std::optional<Divergence> pass(ReelPlayer& suspect, ReelPlayer& reference, Tick agreed, Tick last) {
    const Tick stride = (last - agreed + looks_in_a_pass - 1) / looks_in_a_pass;
    while (agreed < last) {
        const Tick tick = std::min(agreed + stride, last);
        for (ReelPlayer* player : {&suspect, &reference})
            while (player->play_to(tick)) {
            }
        if (std::optional<Divergence> found = compare(suspect.simulation(), reference.simulation())) {
            found->agreed_at = agreed;
            return found;
        }
        agreed = tick;
    }
    return std::nullopt;
}

} // namespace

Settings with_own_pack(Settings settings) {
    settings.pack.clear();
    settings.level.clear();
    settings.files.clear();
    settings.given_level.reset();
    return settings;
}

Divergence narrow(const Divergence& seen, const Reel& reel, const Settings& settings) {
    const std::optional<Settings> true_settings = find_reference(reel, settings, seen.tick);
    if (!true_settings)
        return seen;
    Divergence best = seen;
    // Inputs may have followed the last good check within its tick.
    best.agreed_at = seen.agreed_at.value_or(reel.first_tick) - 1;
    do {
        std::optional<ReelPlayer> suspect = player_of(reel, settings);
        std::optional<ReelPlayer> reference = player_of(reel, *true_settings);
        const std::optional<Divergence> found =
            suspect && reference ? pass(*suspect, *reference, *best.agreed_at, best.tick) : std::nullopt;
        if (!found)
            return seen;
        best = *found;
    } while (best.tick - *best.agreed_at > 1);

    if (best.tick == reel.first_tick)
        best.agreed_at.reset();
    // A command that was answered otherwise says more than the field that it left alone.
    if (seen.difference && best.tick == seen.tick)
        return {best.tick, best.agreed_at, seen.subsystems, seen.difference};
    return best;
}

} // namespace kith
