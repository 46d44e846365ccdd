/// Small worlds for tests: a few lines of YAML over a shipped pack, on a level that the test builds.
#pragma once

#include "content/node.hpp"
#include "sim/simulation.hpp"
#include "support/files.hpp"

#include <fmt/core.h>

#include <stdexcept>

namespace kith::test {

/// A query's answer.
struct Answer {
    Node node;

    Answer operator[](std::string_view key) const {
        const Node* found = node.find(key);
        if (found == nullptr)
            throw std::out_of_range(fmt::format("the answer has no '{}'", key));
        return {*found};
    }
    Answer at(std::size_t index) const { return {node.items.at(index)}; }
    std::size_t size() const { return node.items.size(); }
    std::string text() const { return node.scalar; }
    double number() const { return std::stod(node.scalar); }
    Point point() const { return {at(0).number(), at(1).number(), at(2).number()}; }
};

struct Recipe {
    std::string yaml;
    std::string people;
    Level (*level)() = nullptr;
    Settings settings;
    std::optional<std::string> save; ///< To load, instead of founding a world.
};

class TestWorld {
public:
    explicit TestWorld(Recipe recipe) {
        static Level (*build_level)() = nullptr;
        build_level = recipe.level;
        if (recipe.level != nullptr) {
            recipe.yaml += "\nlevel: built\n";
            recipe.settings.importer = [](const auto&, const auto&, auto&) { return build_level(); };
        }
        scratch_.write("pack.yaml", recipe.yaml);
        if (!recipe.people.empty())
            scratch_.write("people.csv", recipe.people);
        recipe.settings.pack = scratch_.folder().string();
        recipe.settings.shipped = {source_folder() / "packs"};
        simulation_ = recipe.save ? Simulation::load(recipe.settings, *recipe.save, diagnostics)
                                  : Simulation::create(recipe.settings, diagnostics);
    }

    Diagnostics diagnostics;

    Simulation& simulation() const {
        if (!simulation_)
            throw std::runtime_error(diagnostics.error_lines());
        return *simulation_;
    }
    const World& world() const { return simulation().world(); }
    const Life& life(std::size_t person) const { return world().people.lives.at(person); }

    void step(Tick ticks) const { simulation().step(ticks); }
    void pass_minutes(float minutes) const { step(world().rules.clock.ticks_in(minutes)); }
    void run_to(int hour, int minute = 0) const {
        step(world().rules.clock.tick_at(hour * 60 + minute, world().now) - world().now);
    }

    /// False if it has not happened after so many calendar minutes.
    template <class Condition>
    bool run_until(const Condition& holds, float most_minutes) const {
        const Tick last = world().now + world().rules.clock.ticks_in(most_minutes);
        while (!holds() && world().now < last)
            step(1);
        return holds();
    }

    void command(const std::string& json) const { require(simulation().command(json)); }
    void set(std::string_view person, std::string_view property, float value) const {
        command(fmt::format(R"({{"command":"set_property","person":"{}","property":"{}","value":{}}})",
                            person, property, value));
    }
    void observe(std::string_view name, Point at) const {
        command(fmt::format(R"({{"command":"observe","name":"{}","position":[{},{},{}]}})", name, at.x, at.y,
                            at.z));
    }
    void pin(std::size_t person, int tier) const {
        command(fmt::format(R"({{"command":"pin_tier","person":{},"tier":{}}})", person, tier));
    }

    Answer ask(const std::string& path) const {
        Diagnostics faults;
        return {parse_json(require(simulation().query(path)), path, faults)};
    }
    Answer person(std::size_t id) const { return ask(fmt::format("people/{}", id)); }

    /// The action that someone has arrived at and is doing, or nothing.
    std::string doing(std::size_t person) const {
        const Task& task = life(person).task;
        return task.action && !task.is_travelling ? world().pack.actions[task.action.index].name.text : "";
    }

private:
    static std::string require(const Reply& reply) {
        if (reply.outcome != Outcome::done)
            throw std::runtime_error(reply.text);
        return reply.text;
    }

    Scratch scratch_;
    std::unique_ptr<Simulation> simulation_;
};

/// Adds a square place with no walls, and returns its index.
inline std::uint32_t add_place(Level& level, std::string name, std::string kind, Point2 centre,
                               double half_m = 4) {
    level.places.push_back({.name = std::move(name),
                            .kind = {std::move(kind)},
                            .outline = rectangle(centre - half_m, centre + half_m)});
    return level.places.size() - 1;
}

inline void add_object(Level& level, std::uint32_t place, std::string kind, Point2 at) {
    level.objects.push_back({{std::move(kind)}, place, at_height(at, 0)});
}

/// A house, an office, a building site and a shop, along 240 m of open ground.
inline Level hamlet() {
    Level level;
    add_floor(level, {-20, -20}, {220, 20});
    add_place(level, "Home", "house", {0, 0});
    add_place(level, "Shop", "shop", {20, 0});
    add_place(level, "Site", "building_site", {40, 0}, 8);
    add_place(level, "Office", "office", {200, 0});
    return level;
}

} // namespace kith::test
