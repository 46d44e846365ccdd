/// A world with the tour of the pack `story` being played on it.
#pragma once

#include "api/recording.hpp"
#include "guide/guide.hpp"

#include <cstdlib>
#include <iostream>

namespace kith::test {

/// `KITH_STORY_SEED` tries another.
inline kith_world_def story_def() {
    kith_world_def def = kith_default_world_def();
    def.pack = "story";
    def.packs_folder = KITH_SOURCE_DIR "/packs";
    if (const char* seed = std::getenv("KITH_STORY_SEED")) {
        def.has_seed = true;
        def.seed = std::stoull(seed);
    }
    return def;
}

class Telling {
public:
    Telling() : world(World::create(story_def()).or_throw()), guide(ask("tour")) {}

    /// By way of a save, into a new world.
    Telling fork() const {
        const Bytes save = world.save().or_throw();
        return {World::load(story_def(), save.data(), save.size()).or_throw(), guide};
    }

    Json ask(const std::string& path) const { return Json::parse(world.query(path).or_throw()); }
    Json ask(const std::string& collection, const Json& member, const std::string& aspect = "") const {
        return ask(collection + '/' + path_part(member) + aspect);
    }
    Json give(const Json& command) { return Json::parse(world.command(command.dump()).or_throw()); }
    /// What the tour has found.
    Json kept(std::string_view keys) const { return guide::value_at(guide.kept(), keys); }
    std::int64_t now() const { return ask("clock")["tick"]; }
    void skip(double hours) { world.skip(hours).or_throw(); }
    void skip_to(std::int64_t tick) {
        constexpr double ticks_an_hour = 3600.0 * KITH_TICKS_PER_SECOND;
        skip(static_cast<double>(tick - now()) * ask("clock")["ratio"].get<double>() / ticks_an_hour);
    }

    /// It must be the next step, and must get to its end.
    void play(const std::string& step) {
        if (guide.step_name() != step)
            throw std::logic_error("the tour is at '" + guide.step_name() + "', and not at '" + step + "'");
        for (guide.play(); guide.is_playing(); guide.take_cue(world.get()))
            world.step(std::max<std::int64_t>(guide.waits_until() - now(), 0)).or_throw();
        if (!guide.failure().empty())
            throw std::runtime_error("the step '" + step + "' stopped: " + guide.failure());
        const Json report = guide.report();
        std::cout << report["told"].back()["says"].get<std::string>() << std::endl;
    }

    void play_the_rest() {
        while (!guide.is_over())
            play(guide.step_name());
    }

    World world;
    guide::Guide guide;

private:
    Telling(World of_world, guide::Guide of_guide) : world(std::move(of_world)), guide(std::move(of_guide)) {}
};

/// The elements that have a value under some keys.
inline Json those(const Json& list, std::string_view keys, const Json& value) {
    Json found = Json::array();
    for (const Json& element : list)
        if (guide::value_at(element, keys) == value)
            found.push_back(element);
    return found;
}

} // namespace kith::test
