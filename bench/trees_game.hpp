/// The game of the `trees` scene, which is the same whatever runs its tree.
#pragma once

#include "core/random.hpp"
#include "scene.hpp"

#include <array>
#include <memory>

namespace kith::bench::trees {

constexpr std::string_view guard_xml = R"(<root BTCPP_format="4"><BehaviorTree ID="Guard">
<ReactiveFallback>
  <Sequence name="retreat"><IsHurt/><Flee/><Heal/></Sequence>
  <ReactiveSequence name="fight">
    <SeesEnemy/>
    <Fallback>
      <Sequence><Inverter><HasAmmo/></Inverter><Reload/></Sequence>
      <Sequence><IsInRange/><Shoot/></Sequence>
      <Chase/>
    </Fallback>
  </ReactiveSequence>
  <Sequence name="patrol"><Repeat num_cycles="3"><Walk/></Repeat><LookAround/></Sequence>
</ReactiveFallback>
</BehaviorTree></root>)";

constexpr std::size_t guard_count = 10'000;
constexpr std::uint32_t round_count = 300;

enum Key : std::uint8_t { health, enemy_m, ammo };
constexpr std::array<const char*, 3> key_names{"health", "enemy_m", "ammo"};

struct Condition {
    const char* name;
    Key key;
    bool is_below; ///< Otherwise above.
    float limit;

    bool holds(float value) const { return is_below ? value < limit : value > limit; }
};

constexpr std::array conditions{
    Condition{"IsHurt", health, true, 30}, Condition{"SeesEnemy", enemy_m, true, 25},
    Condition{"HasAmmo", ammo, false, 0}, Condition{"IsInRange", enemy_m, true, 12}};

/// It runs for some ticks, and then adds to a key.
struct Deed {
    const char* name;
    std::uint8_t ticks;
    Key key = health;
    float change = 0;
};

constexpr std::array deeds{Deed{"Flee", 15, enemy_m, 30}, Deed{"Heal", 10, health, 70},
                           Deed{"Reload", 8, ammo, 6},    Deed{"Shoot", 3, ammo, -1},
                           Deed{"Chase", 6, enemy_m, -5}, Deed{"Walk", 20},
                           Deed{"LookAround", 10}};

struct Guard {
    /// The blackboard. Kith's programs have three slots of their own after the keys.
    std::array<float, 6> keys{100, 60, 6};
    std::array<std::uint8_t, deeds.size()> ticks_left{};
    std::uint32_t history = 0; ///< A sum over all that was done and halted, by round.

    /// Whether the deed is done.
    bool work(std::size_t deed, bool is_fresh, std::uint32_t round) {
        ticks_left[deed] = is_fresh ? deeds[deed].ticks : ticks_left[deed] - 1;
        if (ticks_left[deed] > 0)
            return false;
        keys[deeds[deed].key] += deeds[deed].change;
        history += round * (deed + 1);
        return true;
    }
    void halt(std::size_t deed, std::uint32_t round) { history += (round * (deed + 1)) << 12; }

    /// Enemies come, go and strike, about once in 20 rounds. Whether anything changed.
    bool sense(std::size_t who, std::uint32_t round) {
        Random random(1, who, "guard", round);
        if (round > 0 && !random.chance(0.05F))
            return false;
        keys[health] -= keys[enemy_m] < 25 ? random.between(0, 40) : 0;
        keys[enemy_m] = random.between(2, 80);
        return true;
    }
};

struct Run {
    double tick_ns = 0;
    double state_bytes = 0; ///< Of a guard's tree.
    std::uint64_t digest = 0;
};

/// Times only `tick(who, round)`. The senses call `sensed(who)` after they change a guard's keys.
template <class Tick, class Sensed>
Run play(std::span<Guard> guards, const Tick& tick, const Sensed& sensed) {
    Run run;
    for (std::uint32_t round = 0; round < round_count; ++round) {
        for (std::size_t who = 0; who < guards.size(); ++who)
            if (guards[who].sense(who, round))
                sensed(who);
        run.tick_ns += seconds_for([&] {
            for (std::size_t who = 0; who < guards.size(); ++who)
                tick(who, round);
        });
    }
    run.tick_ns *= 1e9 / round_count / static_cast<double>(guards.size());
    for (const Guard& guard : guards)
        run.digest = run.digest * 1'000'003 + guard.history;
    return run;
}

Run run_shared_tree();
Run run_virtual_trees();

} // namespace kith::bench::trees
