/// Open ground at noon with a wall across its middle, a guard to the west of that, and room for a player.
#pragma once

#include "content/bind.hpp"
#include "support/worlds.hpp"

#include <gmock/gmock.h>

namespace kith::test {

using testing::HasSubstr;

/// The wall runs along x 10 from z -8 to 8.
inline Level arena() {
    Level level;
    add_floor(level, {-40, -30}, {60, 30});
    add_place(level, "Home", "house", {-30, 20});
    add_place(level, "Site", "building_site", {-20, -20}, 6);
    add_place(level, "Shop", "shop", {50, 20});
    level.blocks.push_back({rectangle({9.9, -8}, {10.1, 8})});
    return level;
}

inline Recipe arena_recipe(const std::string& yaml) {
    return {"extends: base\nclock: {start: '12:00'}\nwalking: {speed: [1.5, 1.5]}\n" + yaml,
            "name,age,home,job,workplace,schedule\nAda,30,Home,builder,Site,early_shift\n", arena};
}

/// A class called `guard` that passes every lint. `more` are further keys of it, in YAML's flow style.
inline std::string guard_class(std::string_view does, std::string_view more = "") {
    return fmt::format("classes:\n  guard: {{do: {}, rationale: To be tested., budget: 1, navigation: "
                       "person, tier: 1, {}}}\n",
                       to_json(std::string(does)), more);
}

/// One of those, called Guard, who stands at the origin and faces the wall.
inline std::string guard(std::string_view does, std::string_view more = "") {
    return "agents: {Guard: {class: guard, position: [0, 0, 0], face: [10, 0, 0]}}\n" +
           guard_class(does, more);
}

class Arena : public TestWorld {
public:
    explicit Arena(const std::string& yaml) : TestWorld(arena_recipe(yaml)) {}

    void send(std::string_view name, std::string_view fields) const { command(json_for(name, fields)); }
    /// The message, which must have left the world as it was.
    std::string refusal(std::string_view name, std::string_view fields) const {
        const std::uint64_t before = simulation().hash();
        const Reply reply = simulation().command(json_for(name, fields));
        EXPECT_NE(reply.outcome, Outcome::done);
        EXPECT_EQ(simulation().hash(), before);
        return reply.text;
    }

    void join(Point at) const { send("join", fmt::format(R"("name":"Pat","position":{})", to_json(at))); }
    void put_player(Point at) const {
        send("move_person", fmt::format(R"("person":"Pat","position":{})", to_json(at)));
    }
    /// The level stays, whatever the pack says.
    void reload(const std::string& yaml) const {
        send("reload_pack", fmt::format(R"("pack":"edit","files":[{{"path":"edit/pack.yaml","bytes":{}}}])",
                                        to_json(arena_recipe(yaml).yaml)));
    }

    void wait(double seconds) const { step(static_cast<Tick>(seconds * ticks_per_second)); }
    /// The seconds until a condition holds, or else `most`.
    template <class Condition>
    double seconds_until(const Condition& holds, double most = 60) const {
        const Tick start = world().now;
        while (!holds() && world().now - start < static_cast<Tick>(most * ticks_per_second))
            step(3);
        return static_cast<double>(world().now - start) / ticks_per_second;
    }

    Answer behaviour(const std::string& name = "Guard") const { return ask("people/" + name + "/behaviour"); }
    std::string key(std::string_view key, const std::string& name = "Guard") const {
        return behaviour(name)["keys"][key]["value"].text();
    }
    Point spot(std::string_view key, const std::string& name = "Guard") const {
        return behaviour(name)["keys"][key]["position"].point();
    }
    Point position(const std::string& name = "Guard") const {
        return ask("people/" + name)["position"].point();
    }

    void expect_the_same_future(Tick ticks) const {
        Diagnostics faults;
        const auto loaded =
            Simulation::load({}, encode_save(simulation().snapshot(SaveKind::standalone)), faults);
        ASSERT_TRUE(loaded) << faults.error_lines();
        for (Tick tick = 0; tick < ticks; tick += 5) {
            ASSERT_EQ(loaded->hash(), simulation().hash()) << tick;
            loaded->step(5);
            step(5);
        }
    }

private:
    static std::string json_for(std::string_view name, std::string_view fields) {
        return fmt::format(R"({{"command":"{}",{}}})", name, fields);
    }
};

} // namespace kith::test
