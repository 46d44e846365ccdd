/// A yard with a walled shop, and across a gap a high terrace with an office on it.
#pragma once

#include "support/worlds.hpp"
#include "world/life/whereabouts.hpp"

#include <gmock/gmock.h>

namespace kith::test {

/// The shop's one doorway is 1.2 m wide, at x 16, z 0.
inline Level yard() {
    Level level;
    add_floor(level, {-20, -20}, {60, 20});
    add_floor(level, {100, -20}, {140, 20}, 6);
    add_place(level, "Home", "house", {0, 0});
    add_place(level, "Shop", "shop", {20, 0});
    add_place(level, "Site", "building_site", {50, 0});
    add_place(level, "Office", "office", {120, 0});
    level.places.back().floor_m = 6;
    for (const auto& [low, high] : {std::pair(Point2(15.9, -4), Point2(16.1, -0.6)),
                                    {{15.9, 0.6}, {16.1, 4}},
                                    {{23.9, -4}, {24.1, 4}},
                                    {{16, -4.1}, {24, -3.9}},
                                    {{16, 3.9}, {24, 4.1}}})
        level.blocks.push_back({rectangle(low, high)});
    return level;
}

inline Recipe yard_recipe(const std::string& yaml) {
    return {"extends: base\nclock: {start: '9:00'}\nwalking: {speed: [1.4, 1.4]}\ngoods: {pass: {}}\n" + yaml,
            "name,age,home,job\nAda,70,Home,none\nBo,70,Home,none\n", yard};
}

/// Ada stands at the origin, and waits for orders.
class Yard : public TestWorld {
public:
    explicit Yard(const std::string& yaml = "", int tier = 1) : TestWorld(yard_recipe(yaml)) {
        send("take", R"("person":"Ada")");
        put({0, 0, 0});
        pin(0, tier);
        step(1);
    }

    void send(std::string_view name, std::string_view fields) const { command(json_for(name, fields)); }

    /// The message, which must have left the world as it was.
    std::string refusal(std::string_view name, std::string_view fields) const {
        const std::uint64_t before = simulation().hash();
        const Reply reply = simulation().command(json_for(name, fields));
        EXPECT_NE(reply.outcome, Outcome::done);
        EXPECT_EQ(simulation().hash(), before);
        return reply.text;
    }

    void put(Point at) const {
        send("move_person", fmt::format(R"("person":"Ada","position":[{},{},{}])", at.x, at.y, at.z));
    }
    void direct(Point to) const {
        send("direct", fmt::format(R"("person":"Ada","position":[{},{},{}])", to.x, to.y, to.z));
    }
    Point position() const {
        return life(0).body ? world().crowd->position_at(life(0).body, world().now)
                            : location_of(world(), PersonId(0)).position;
    }
    Answer route(Point from, Point to, const std::string& profile = "") const {
        return ask(fmt::format("route/{},{},{}/{},{},{}{}", from.x, from.y, from.z, to.x, to.y, to.z,
                               profile.empty() ? "" : "/" + profile));
    }

    /// Runs until her trip ends, calling `each_tick` on the way, and returns the seconds that it took.
    template <class Watch>
    double finish(const Watch& each_tick) const {
        const Tick start = world().now;
        while (life(0).task.is_travelling && world().now < start + 600 * ticks_per_second) {
            step(1);
            each_tick();
        }
        return static_cast<double>(world().now - start) / ticks_per_second;
    }
    double finish() const {
        return finish([] {});
    }

    /// Loads a save of this moment, and runs both worlds on.
    void expect_the_same_future(const std::string& yaml, Tick ticks) const {
        Recipe recipe = yard_recipe(yaml);
        recipe.save = encode_save(simulation().snapshot(SaveKind::state));
        const TestWorld loaded(recipe);
        for (Tick tick = 0; tick < ticks; tick += 20) {
            ASSERT_EQ(loaded.simulation().hash(), simulation().hash()) << tick;
            loaded.step(20);
            step(20);
        }
    }

private:
    static std::string json_for(std::string_view name, std::string_view fields) {
        return fmt::format(R"({{"command":"{}",{}}})", name, fields);
    }
};

/// Steered, and timed.
class AtEitherTier : public testing::TestWithParam<int> {};

} // namespace kith::test
