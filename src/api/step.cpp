/// The calls that pass time.
#include "api/handle.hpp"
#include "content/node.hpp"

#include <fmt/core.h>

#include <cmath>

using namespace kith;

namespace {

kith_result run(Simulation& simulation, Tick ticks) {
    if (ticks < 0 || ticks > last_tick - simulation.world().now)
        return failure(KITH_BAD_ARGUMENT,
                       "the number of ticks is out of range; a world runs forwards, for up to 240 billion");
    simulation.step(ticks);
    return {};
}

Tick ticks_in(std::string_view receipt) {
    Diagnostics none;
    return std::stoll(parse_json(receipt, "receipt", none).find("ticks")->scalar);
}

} // namespace

kith_result kith_step(kith_world* world, int64_t ticks) {
    return passing_time(world, [&] { return run(*world->simulation, ticks); });
}

kith_result kith_step_seconds(kith_world* world, double seconds, kith_stepped* stepped) {
    if (stepped != nullptr)
        *stepped = {};
    return passing_time(world, [&] {
        if (!std::isfinite(seconds) || seconds < 0)
            return failure(KITH_BAD_ARGUMENT,
                           fmt::format("a frame cannot last {} seconds; give zero or more", seconds));
        Pace pace = world->pace;
        kith_stepped passed = pace.pass(seconds);
        if (const kith_result result = run(*world->simulation, passed.ticks); result.status != KITH_OK)
            return result;
        world->pace = pace;
        passed.tick = world->simulation->world().now;
        if (stepped != nullptr)
            *stepped = passed;
        return kith_result{};
    });
}

kith_result kith_set_paused(kith_world* world, bool is_paused) {
    return changing(world, [&] {
        world->pace.is_paused = is_paused;
        return kith_result{};
    });
}

kith_result kith_set_time_scale(kith_world* world, double scale) {
    return changing(world, [&] {
        if (!(scale >= 0 && scale <= Pace::highest_scale))
            return failure(KITH_BAD_ARGUMENT,
                           fmt::format("the time scale is {}; give from 0 to {}, or call kith_skip", scale,
                                       Pace::highest_scale));
        world->pace.scale = scale;
        return kith_result{};
    });
}

kith_result kith_skip(kith_world* world, double hours) {
    return passing_time(world, [&] {
        if (!std::isfinite(hours))
            return failure(KITH_BAD_ARGUMENT,
                           fmt::format("{} hours cannot be skipped; give a number", hours));
        const Reply receipt =
            world->simulation->command(fmt::format(R"({{"command":"skip","hours":{}}})", hours));
        if (receipt.outcome != Outcome::done)
            return result_of(receipt);
        const kith_result ran = run(*world->simulation, ticks_in(receipt.text));
        return ran.status == KITH_OK ? result_of(receipt) : ran;
    });
}

int64_t kith_quiet_ticks(const kith_world* world) {
    Tick ticks = 0;
    kith_result result = reading(world, [&] {
        ticks = world->simulation->quiet_ticks();
        return kith_result{};
    });
    kith_free_result(&result);
    return ticks;
}
