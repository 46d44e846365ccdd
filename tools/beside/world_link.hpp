/// The world and the game, as a library beside them reaches them.
#pragma once

#include "calls/calls.hpp"
#include "calls/json.hpp"

#include <kith/kith.h>

#include <chrono>
#include <optional>
#include <set>

namespace kith {

using Json = nlohmann::ordered_json;
using Timer = std::chrono::steady_clock;

/// Nothing that is nested deeply, since copying that would overrun the stack. It is discarded if it is
/// faulty.
Json parse_json(std::string_view text);
double milliseconds_since(Timer::time_point start);
Timer::time_point after_seconds(double seconds);

class WorldLink {
public:
    WorldLink(kith_world* its_world, kith_log* log, void* user)
        : world(its_world), log_(log), user_(user), restores_(query("edition")["restores"]) {}

    kith_world* const world;

    // These throw a Fault.
    Json query(const std::string& path) const;
    Json command(const Json& fields) const;
    /// Null for what the world no longer has, or will not have.
    Json try_query(const std::string& path) const;
    Json try_command(const Json& fields) const;

    /// Whether a save has been loaded since `accept_loading`.
    bool was_loaded() const { return query("edition")["restores"] != restores_; }
    void accept_loading() { restores_ = query("edition")["restores"]; }

    /// Each text only once.
    void warn(const std::string& text);

private:
    kith_log* log_;
    void* user_;
    std::uint64_t restores_;
    std::set<std::string> warned_;
};

} // namespace kith
