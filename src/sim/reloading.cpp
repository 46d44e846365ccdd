/// Live tuning: a running world moves into a new edition of its pack, as a save would.
#include "content/bind.hpp"
#include "core/files.hpp"
#include "sim/simulation.hpp"
#include "world/life/acting.hpp"
#include "world/life/tiering.hpp"
#include "world/restoring/restoring.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

struct Simulation::ReloadPack {
    std::optional<std::string> pack;
    std::vector<PackFile> files;
};

void describe(Fields<Simulation::ReloadPack>& fields) {
    using ReloadPack = Simulation::ReloadPack;
    fields.add("pack", &ReloadPack::pack, "Another pack to read, as in a world's definition.");
    fields.add("files", &ReloadPack::files,
               "Files in memory. They replace all earlier ones of their folders.");
}

namespace {

struct Reloaded {
    bool has_changed = false;
    std::vector<std::string> sections;
    std::vector<Diagnostic> warnings;
};

void describe(Fields<Reloaded>& fields) {
    fields.add("changed", &Reloaded::has_changed, "Whether the pack now says anything else.");
    fields.add("sections", &Reloaded::sections, "Those that do.");
    fields.add("warnings", &Reloaded::warnings, "What was dropped, or waits for a new world.");
}

void replace_folders(std::vector<PackFile>& held, std::span<const PackFile> given) {
    const auto folder_of = [](const PackFile& file) {
        return path_from(file.path).lexically_normal().parent_path();
    };
    std::erase_if(held, [&](const PackFile& old) {
        return std::any_of(given.begin(), given.end(), [&](const PackFile& file) {
            // A pack's manifest stands for the folders within it too.
            const bool is_manifest = path_from(file.path).stem() == "pack";
            const auto from_there = folder_of(old).lexically_relative(folder_of(file));
            return folder_of(file) == folder_of(old) || (is_manifest && !folder_of(file).empty() &&
                                                         !from_there.empty() && *from_there.begin() != "..");
        });
    });
    held.insert(held.end(), given.begin(), given.end());
}

std::vector<std::string> changed_sections(const Assembly& last, const Assembly& next,
                                          Diagnostics& diagnostics) {
    std::vector<std::string> keys;
    for (std::size_t i = 0; i < next.sections.size(); ++i) {
        if (next.section_hashes[i] == last.section_hashes[i])
            continue;
        keys.emplace_back(next.sections[i].key);
        if (next.sections[i].is_founding)
            diagnostics.warning(
                next.pack.where,
                fmt::format("'{}' has changed, but is read only when a world is made", keys.back()),
                "start a new one to see it");
    }
    return keys;
}

/// After an edit that only moved things about in their files.
void take_lines(World& kept, const World& edited) {
    const auto take = [](auto& old_entries, const auto& new_entries) {
        for (std::size_t i = 0; i < old_entries.size(); ++i)
            old_entries[i].name.where = new_entries[i].name.where;
    };
    take(kept.pack.actions, edited.pack.actions);
    take(kept.pack.objects, edited.pack.objects);
    take(kept.pack.facts, edited.pack.facts);
    take(kept.pack.variables, edited.pack.variables);
    take(kept.rules.gauge_specs, edited.rules.gauge_specs);
}

/// Rehearses a reload, in an assembly that is then thrown away.
bool can_take_over(Assembly& trial, const Assembly& last, const Settings& settings) {
    Diagnostics faults;
    trial.compile(settings, faults);
    lay_ground(trial.world, trial.ground, trial.pack, 0, settings, faults);
    return !faults.failed() && trial.take_over(last.copy_tables(), last.legend(), faults);
}

/// The hours that distant people have yet to live through belong to the old rules.
void settle_everyone(World& world, Outbox& outbox) {
    for (PersonId who(0); who.index < world.people.size(); ++who.index)
        if (const Life& life = world.people.lives[who.index];
            life.is_present() && life.tier > last_steered_tier) {
            Situation self = settle(world, who, outbox);
            commit(world, self);
        }
}

template <class Spec>
std::optional<std::uint16_t> renumbered(std::size_t old, const Table<Spec>& then, const Table<Spec>& now) {
    for (std::size_t i = 0; old < then.size() && i < now.size(); ++i)
        if (now[i].name == then[old].name.text)
            return static_cast<std::uint16_t>(i);
    return std::nullopt;
}

/// What the game has yet to hear comes first. An action that the pack has lost goes by no name.
void pass_news_on(World& last, World& next) {
    std::swap(last.news, next.news);
    News& news = next.news;
    for (Event& event : news.events)
        event.content = (event.kind == Event::Kind::fact
                             ? renumbered(event.content, last.pack.facts, next.pack.facts)
                             : renumbered(event.content, last.pack.actions, next.pack.actions))
                            .value_or(ActionId::none);
    news.events.insert(news.events.end(), last.news.events.begin(), last.news.events.end());
    news.lost += last.news.lost;
    for (const auto& [holding, amount] : std::exchange(news.goods, last.news.goods))
        if (const auto good = renumbered(holding.second.index, last.pack.goods, next.pack.goods))
            news.goods[{holding.first, GoodId(*good)}] += amount;
}

void pass_watch_on(World& last, World& next) {
    next.watch = std::move(last.watch);
    next.watch.traces.clear();
    const std::vector<Gauge>& then = last.rules.gauge_specs;
    const std::vector<Gauge>& now = next.rules.gauge_specs;
    std::vector<std::size_t> sources;
    sources.reserve(now.size());
    for (const Gauge& gauge : now)
        sources.push_back(
            std::ranges::find_if(then, [&](const Gauge& old) { return old.name == gauge.name.text; }) -
            then.begin());
    // A new need is charted as if it had always been as it begins.
    for (auto& [row, record] : next.watch.records)
        for (Reading& reading : record.readings) {
            const std::vector<float> old = std::exchange(reading.gauges, {});
            for (std::size_t i = 0; i < now.size(); ++i)
                reading.gauges.push_back(
                    sources[i] < old.size() ? old[sources[i]] : next.people.gauges[row * 2 * now.size() + i]);
        }
}

} // namespace

Reply Simulation::reload(const ReloadPack& command) {
    Settings settings = settings_;
    settings.pack = command.pack.value_or(settings.pack);
    replace_folders(settings.files, command.files);
    Assembly& last = *assembly_;
    std::unique_ptr<Assembly> next = assemble();
    Diagnostics diagnostics;
    if (!next->compile(settings, diagnostics) || diagnostics.failed())
        return {Outcome::refused, diagnostics.error_lines()};
    const Owned input = Owned::of(ReloadPack{next->pack.root, next->pack.files});
    std::vector<std::string> sections = changed_sections(last, *next, diagnostics);
    const bool has_changed = !sections.empty();

    if (has_changed) {
        Settings on_this_level = settings;
        on_this_level.given_level = last.world.level;
        on_this_level.predecessor = &last.world;
        on_this_level.region_use = RegionUse::read_or_bake;
        lay_ground(next->world, next->ground, next->pack, 0, on_this_level, diagnostics);
        next->ground.is_generated = last.ground.is_generated;
        // The world may be touched beforehand only if nothing more can fail. That is so on the same ground,
        // unless it is streamed.
        if (!diagnostics.failed() &&
            fingerprint_of_ground(next->world) == fingerprint_of_ground(last.world) &&
            (regions_of(next->world) == nullptr || can_take_over(*assemble(), last, on_this_level)))
            settle_everyone(last.world, last.thoughts.outbox);
        next->agents.follow(last.agents);
        if (diagnostics.failed() || !next->take_over(last.copy_tables(), last.legend(), diagnostics))
            return {Outcome::refused, diagnostics.error_lines()};
        reconsider_plans(next->world);
        reconsider_tiers(next->world, next->thoughts.outbox);
        pass_news_on(last.world, next->world);
        pass_watch_on(last.world, next->world);
        retired_ = hand_over(std::move(next));
        ++reloads_;
    } else {
        last.pack = std::move(next->pack);
        take_lines(last.world, next->world);
    }
    settings_ = std::move(settings);
    Reply reply = Reply::of(Reloaded{has_changed, std::move(sections), diagnostics.warnings()});
    reply.input = input;
    return reply;
}

CommandType Simulation::reload_command() {
    CommandType type =
        kith::command_type<ReloadPack>("reload_pack",
                                       "Reads the pack again, and goes on under its rules. One with a fault "
                                       "is refused, with a line for each.",
                                       [this](const ReloadPack& command) { return reload(command); });
    type.journaled = Journaled::as_completed;
    return type;
}

} // namespace kith
