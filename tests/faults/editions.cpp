#include "faults/editions.hpp"

#include "content/bind.hpp"
#include "support/files.hpp"

#include <fmt/format.h>

#include <set>

namespace kith::test {
namespace {

constexpr std::array grounds{
    "",
    "layout: {old_town: {population: 0}}\ninteriors: {slice: 2000, habits: {buys: 100, moves: 100}}",
    "layout: {old_town: {population: 0}, city: {density: 3000}}\n"
    "streaming: {folder: regions, region_size: 40, reach: 50, work_per_tick: 50}\n"
    "profiles: {cart: {radius: 0.5}}",
};

struct Edit {
    std::string_view yaml;
    std::string_view removes;
};

/// Any of these go together. To take one back is an edit too, in which the pack loses what it had gained.
constexpr std::array<Edit, 16> edits{{
    {"needs: {eat: {decay: 0.4}, sleep: {decay: 0.2}}"},
    {"clock: {ratio: 240}"},
    {"tiers: {reach: [0, 10, 25, 40], cap: [1, 3, 6, 12]}"},
    {"limits: {facts: 8, diary: 8}"},
    {"memory: {most: [4, 8], lasts: 0.01}"},
    {"advice: {deadline: 0.5, most_waiting: 2, ahead: 2}"},
    {"routes: {work_per_tick: 60}"},
    {"profiles: {person: {radius: 0.35}}"},
    {"machines: {Sentry: {states: {bowing: {do: <Wave/>}}}}"},
    {"needs: {music: {decay: 0.6}}\n"
     "actions: {hum: {at: here, activity: leisure, minutes: 5, satisfies: {music: 1}}}"},
    {"goods: {shell: {per_person: 3}}\n"
     "rules: {tithe: {every: 1, transfers: {tithes: {good: shell, amount: 1, from: me, to: landlords}}}}"},
    {"facts: {waved: {text: '{actor} waved to {subject}.', importance: 0.6},"
     " finds_friendly: {text: '{subject} likes {actor}.', importance: 0.8}}\n"
     "meanings: {waved: {interest: 0.9}}\ninsights: {finds_friendly: {from: [waved], at_least: 1}}\n"
     "actions: {wave: {at: here, activity: leisure, minutes: 2, appeal: 0.5, emit: waved}}"},
    {.removes = "actions.work, actions.chat"},
    {.removes = "plans.ambitions.artist, insights.finds_dishonest"},
    {.removes = "actions.stand_sentry, agents.Sentry, classes.sentry"},
    {.removes = "jobs.bath_attendant, objects.shower"},
}};

constexpr std::array mistakes{
    "needs: {eat: {decay: [",
    "needs: {drink: {decay: fast}}",
    "neds: {}",
    "actions: {sulk: {at: here, activity: leisure, minutes: 5, satisfies: {thrist: 1}}}",
    "rules: {odd: {every: 1, when: 'me.age >', set: {me.wanted: 1}}}",
    "classes: {lost: {do: NoSuchTree}}",
    // Where there are carts this compiles, and is found out only against the level, which is streamed.
    "classes: {carter: {do: <Wave/>, navigation: cart}}",
};

} // namespace

Edition Edition::edited(Random& random) const {
    Edition next = *this;
    for (std::uint32_t left = 1 + random.below(3); left > 0; --left)
        next.edits_.flip(random.below(edits.size()));
    return next;
}

std::vector<PackFile> Edition::files() const {
    std::vector<PackFile> files;
    std::set<std::string_view> removed;
    for (std::size_t i = 0; i < edits.size(); ++i)
        if (edits_[i] && !edits[i].yaml.empty())
            files.push_back({fmt::format("edition/edit-{}.yaml", i), std::string(edits[i].yaml)});
        else if (edits_[i])
            removed.insert(edits[i].removes);
    files.push_back(
        {"edition/pack.yaml", fmt::format("extends: motley\nremove: [{}]\n{}", fmt::join(removed, ", "),
                                          grounds[seed_ % grounds.size()])});
    return files;
}

Settings Edition::settings(const std::filesystem::path& cache) const {
    return {.pack = "edition",
            .shipped = {source_folder() / "packs", source_folder() / "tests" / "faults"},
            .cache = cache,
            .seed = seed_,
            .files = files(),
            .region_use = RegionUse::read_or_bake};
}

std::string Edition::botched_reload(Random& random) const {
    std::vector<PackFile> botched = files();
    botched.push_back({"edition/mistake.yaml", mistakes[random.below(mistakes.size())]});
    return reload_of(botched);
}

std::string Edition::reload_of(const std::vector<PackFile>& files) {
    return fmt::format(R"({{"command":"reload_pack","pack":"edition","files":{}}})", to_json(files));
}

} // namespace kith::test
