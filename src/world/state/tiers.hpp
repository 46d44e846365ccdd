/// Tiers: how often and how richly each person is updated, by their distance from any observer.
#pragma once

#include "core/fields.hpp"
#include "world/view/ids.hpp"

namespace kith {

using Tier = std::uint8_t;
constexpr Tier last_attentive_tier = 1;
constexpr Tier last_steered_tier = 2;
constexpr Tier timed_tier = 3;     ///< Wakes at each change of activity.
constexpr Tier itinerary_tier = 4; ///< Draws a day at a time.
constexpr std::size_t tier_count = 5;

struct TierTuning {
    std::array<float, 4> reach_m{0, 15, 100, 1000};
    std::array<std::uint32_t, 4> cap{8, 64, 10000, 40000};
    std::array<std::uint32_t, 3> decision_ticks{6, 6, 60};
    float hysteresis = 0.1F;
    float importance = 9;
    std::uint32_t checks_per_tick = 4096;
    std::uint32_t looks_per_tick = 384;
    std::uint32_t moves_per_tick = 48;
    std::optional<int> pin;
    Where where;
};

struct Observer {
    std::string name;
    Point position{};
    Point towards{};
    float speed_m_s = 0;
    double moved_m = 0; ///< Since the last sweep.
    PersonId player;    ///< Whom it follows, if anyone.
};

struct Tiers {
    std::vector<Observer> observers;
    std::array<std::uint32_t, tier_count> counts{};
    std::array<float, 4> reach_m{}; ///< Less than the pack's while a tier is pressed against its cap.
    std::array<std::uint32_t, 4> turned_away{}; ///< In this lap of the sweep.

    /// Nobody's distance from a tier's edge can have changed by more than the odometer has run, so a person
    /// need not be looked at again until it reaches their mark.
    double odometer_extra_m = 0;
    std::vector<double> marks_m;
    std::uint32_t cursor = 0;
    bool is_settled = false; ///< With no observers, a lap that moves nobody ends the sweeping.
    bool lap_moved = true;
    /// After an observer has come or leapt, so many more checks see only to who is steered, and pay no heed
    /// to the budget of looks.
    std::uint32_t hurried = 0;

    /// Until this tick nobody is steered, and the sweep waits. It is 0 when no time is being skipped.
    Tick skips_until = 0;
    bool is_abridged = false; ///< Meanwhile, everyone who can follows the routine at tier 4.
    /// The sweep makes anyone who last thought before this tick think again.
    Tick rouses_before = 0;
    bool lap_roused = false; ///< A lap that finds nobody to rouse ends the rousing.

    std::vector<PersonId> attentive; ///< Derived: those at tiers 0 and 1, in order.

    void resume_sweep() {
        is_settled = false;
        lap_moved = true;
    }
    void look_again_at(std::size_t person) {
        marks_m[person] = 0;
        resume_sweep();
    }
};

void describe(Fields<TierTuning>& fields);
void describe(Fields<Observer>& fields);
void describe(Fields<Tiers>& fields);

} // namespace kith
