/// A fight on a small level, and plain questions about it.
#pragma once

#include "content/bind.hpp"
#include "support/worlds.hpp"

#include <glm/geometric.hpp>
#include <gmock/gmock.h>

namespace kith::test {

inline void add_wall(Level& level, Point2 low, Point2 high, double height_m = 3) {
    level.blocks.push_back({.outline = rectangle(low, high), .height_m = height_m});
}

/// A house north of the origin, with a hall and behind it a kitchen; a shed to its west; a low wall to the
/// south; and a pen that nobody can get into.
inline Level farmyard() {
    Level level;
    add_floor(level, {-45, -35}, {45, 60});
    level.storeys_m = {0};
    for (const auto& [z, door_x] : {std::pair(0.0, 0.0), {-7.0, 4.0}, {-14.0, -4.0}}) {
        add_wall(level, {-7, z - 0.1}, {door_x - 0.7, z + 0.1});
        add_wall(level, {door_x + 0.7, z - 0.1}, {7, z + 0.1});
    }
    add_wall(level, {-7.1, -14}, {-6.9, 0});
    add_wall(level, {6.9, -14}, {7.1, 0});
    add_wall(level, {-4, 19.8}, {4, 20.2}, 1.1);
    level.blocks.push_back(
        {.outline = rectangle({30, -30}, {40, -20}), .holes = {rectangle({31, -29}, {39, -21})}});
    const std::uint32_t house = add_place(level, "House", "house", {0, -7}, 7);
    level.places.push_back({.name = "Hall", .parent = house, .outline = rectangle({-7, -7}, {7, 0})});
    level.places.push_back({.name = "Kitchen", .parent = house, .outline = rectangle({-7, -14}, {7, -7})});
    const std::uint32_t shed = add_place(level, "Shed", "workshop", {-25, -5}, 3);
    level.places.push_back({.name = "Bay", .parent = shed, .outline = level.places[shed].outline});
    return level;
}

constexpr std::string_view farmyard_yaml = R"(extends: squad
population: 0
furnish: false
clock: {ratio: 1, start: "10:00"}
doors:
  front door: {position: [0, 0, 0], along: [1, 0, 0], width: 1.5, state: closed}
  inner door: {position: [4, 0, -7], along: [1, 0, 0], width: 1.5, state: closed}
  back door: {position: [-4, 0, -14], along: [1, 0, 0], width: 1.5, state: closed}
landmarks:
  Shed: {position: [-25, 0, -5], tags: [red]}
  House: {position: [0, 0, -7], tags: [white]}
  west pane: {position: [-5, 1.5, 0.1], tags: [window]}
  middle pane: {position: [2, 1.5, 0.1], tags: [window]}
  east pane: {position: [5, 1.5, 0.1], tags: [window]}
  far pane: {position: [-6, 1.5, -14.1], tags: [window]}
  rally point: {position: [20, 0, 40]}
  pen: {position: [35, 0, -25]}
)";

class Skirmish : public TestWorld {
public:
    explicit Skirmish(const std::string& yaml = "", std::uint64_t seed = 1)
        : TestWorld({std::string(farmyard_yaml) + yaml, {}, farmyard, {.seed = seed}}) {}
    explicit Skirmish(Recipe recipe) : TestWorld(std::move(recipe)) {}

    /// `more` is JSON members, each after a comma.
    void enlist(std::string_view name, std::string_view side, Point at, Point facing,
                std::string_view more = "") const {
        command(fmt::format(R"({{"command":"enlist","person":"{}","side":"{}","position":{},"face":{}{}}})",
                            name, side, to_json(at), to_json(facing), more));
    }

    /// Named for their team and numbered from 0, abreast and facing north. They are steady unless told
    /// otherwise.
    void add_team(const std::string& team, Point at, int count = 4, std::string_view character = "",
                  std::string_view more = "") const {
        for (int i = 0; i < count; ++i) {
            const Point own = at + Point(1.5 * i, 0, 0);
            enlist(team + std::to_string(i), "squad", own, own - Point(0, 0, 10),
                   fmt::format(R"(,"team":"{}","character":{}{})", team,
                               character.empty() ? steady : character, more));
        }
    }

    void add_leader(Point at) const {
        enlist("Chief", "squad", at, at - Point(0, 0, 10), R"(,"player":true)");
    }
    void add_foe(std::string_view name, Point at, Point facing, std::string_view more = "") const {
        enlist(name, "hostiles", at, facing, fmt::format(R"(,"character":{}{})", steady, more));
    }
    /// One who cannot shoot back, and stays put.
    void add_dummy(std::string_view name, Point at, std::string_view more = "") const {
        add_foe(name, at, at - Point(0, 0, 10), fmt::format(R"(,"weapon":"","leash":0{})", more));
    }

    Answer order(const std::string& text, std::string_view more = "") const {
        const Reply reply =
            simulation().command(fmt::format(R"({{"command":"order","text":{}{}}})", to_json(text), more));
        if (reply.outcome != Outcome::done)
            throw std::runtime_error(reply.text);
        Diagnostics faults;
        return {parse_json(reply.text, "receipt", faults)};
    }

    /// One step, as from a menu, so that the test does not depend on the grammar.
    Answer tell(std::string_view team, std::string_view intent, std::string_view rest = "",
                std::string_view more = "") const {
        return order("", fmt::format(R"(,"steps":[{{"team":"{}","intent":"{}"{}}}]{})", team, intent, rest,
                                     more))["answers"]
            .at(0);
    }
    Answer send(std::string_view team, std::string_view intent, std::string_view target,
                std::string_view more = "") const {
        return tell(team, intent, fmt::format(R"(,"target":"{}")", target), more);
    }

    void hurt(std::string_view name, double damage) const {
        command(fmt::format(R"({{"command":"wound","person":"{}","damage":{}}})", name, damage));
    }

    void wait(double seconds) const { step(static_cast<Tick>(seconds * ticks_per_second)); }

    /// Looks five times a second.
    template <class Condition>
    bool within(double seconds, const Condition& holds) const {
        for (const Tick last = world().now + static_cast<Tick>(seconds * ticks_per_second); !holds();
             wait(0.2))
            if (world().now >= last)
                return false;
        return true;
    }

    /// Those of a side or a team, or one by name.
    std::vector<Answer> all(std::string_view who) const {
        std::vector<Answer> found;
        const Answer fighters = ask("squad")["fighters"];
        for (std::size_t i = 0; i < fighters.size(); ++i)
            if (Answer one = fighters.at(i);
                one["name"].text() == who || one["team"].text() == who || one["side"].text() == who)
                found.push_back(std::move(one));
        return found;
    }
    Answer operator[](std::string_view name) const { return all(name).at(0); }
    Point at(std::string_view name) const { return (*this)[name]["position"].point(); }

    Point centre(std::string_view who) const {
        const std::vector<Answer> fighters = all(who);
        Point sum{};
        for (const Answer& one : fighters)
            sum += one["position"].point();
        return sum / static_cast<double>(fighters.size());
    }

    int total(std::string_view who, std::string_view tally) const {
        double sum = 0;
        for (const Answer& one : all(who))
            sum += one["tallies"][tally].number();
        return static_cast<int>(sum);
    }

    int count(std::string_view who, std::string_view key, std::string_view value) const {
        return static_cast<int>(
            std::ranges::count_if(all(who), [&](const Answer& one) { return one[key].text() == value; }));
    }

    std::vector<Answer> calls(std::string_view line) const {
        std::vector<Answer> found;
        const Answer every = ask("squad/radio/0")["calls"];
        for (std::size_t i = 0; i < every.size(); ++i)
            if (every.at(i)["line"].text() == line)
                found.push_back(every.at(i));
        return found;
    }

    /// Waits for a call that has not been made yet.
    bool hears(std::string_view line, double seconds = 60) const {
        const Tick from = world().now;
        return within(seconds, [&] {
            const std::vector<Answer> made = calls(line);
            return !made.empty() && static_cast<Tick>(made.back()["tick"].number()) > from;
        });
    }

    DoorState door(std::string_view name) const {
        return world().ways.doors.at(world().ways.find_door(name).index).state;
    }

    static constexpr std::string_view steady =
        R"({"bravery":0.6,"caution":0.5,"aggression":0.4,"discipline":0.8,"loyalty":0.6,"experience":0.6})";
};

inline double apart_m(const Point& one, const Point& other) {
    return glm::distance(one, other);
}

} // namespace kith::test
