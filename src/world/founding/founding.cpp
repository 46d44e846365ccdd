#include "world/founding/founding.hpp"

#include "world/founding/furnishing.hpp"
#include "world/founding/hiring.hpp"
#include "world/founding/households.hpp"
#include "world/founding/lint.hpp"
#include "world/founding/zoning.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

namespace kith {
namespace {

/// Where each named person starts, if the level has a spawn point of their name.
std::vector<ObjectId> add_spawns(World& world, const Survey& survey, const Roster& roster) {
    constexpr double reach_m = 3;
    std::map<std::string_view, Point> spawns;
    for (const Spawn& spawn : world.level.spawns)
        spawns.emplace(spawn.name, spawn.position);

    std::vector<ObjectId> starts(roster.size());
    for (std::size_t i = 0; i < std::min(roster.size(), world.people.size()); ++i) {
        const auto spawn = spawns.find(roster[i].row->name.text);
        const auto site = spawn != spawns.end() ? world.mesh().nearest(spawn->second, reach_m) : std::nullopt;
        if (!site)
            continue;
        PlaceId place;
        for (PlaceId id(0); id.index < survey.plots.size(); ++id.index)
            if (!world.places[id].is_sealed &&
                contains(survey.plots[id.index].outline, from_above(site->position)))
                place = id;
        if (!place) {
            place = PlaceId(world.places.places.size());
            world.places.places.push_back({.name = "open ground",
                                           .venue = place,
                                           .door = ObjectId(world.places.objects.size()),
                                           .position = site->position});
        }
        starts[i] = add_marker(world.places, place, *site, world.rules[world.places[place].kind].is_outdoors);
    }
    return starts;
}

/// By their own bed, if they have one.
ObjectId start_at_home(const World& world, const Person& person) {
    for (ActionId id(0); id.index < world.rules.actions.size(); ++id.index) {
        std::uint32_t rank = person.bed_rank;
        if (world.rules[id].spec->is_asleep)
            for (const ObjectId bed : world.adverts.in(person.home, id)) {
                if (rank < world.places[bed].slot_count)
                    return bed;
                rank -= world.places[bed].slot_count;
            }
    }
    return world.places[person.home].door;
}

void begin_lives(World& world, const Roster& roster, std::span<const ObjectId> spawns) {
    People& people = world.people;
    const std::vector<Gauge>& gauges = world.rules.gauge_specs;
    people.lives.resize(people.size());
    people.diaries.resize(people.size());
    people.gauges.resize(people.size() * 2 * gauges.size());
    world.tiers.counts[itinerary_tier] = people.size();
    world.tiers.marks_m.resize(people.size());
    for (std::uint32_t id = 0; id < people.size(); ++id) {
        const std::span row = draw_gauges(world, PersonId(id));
        if (id < roster.size())
            for (const auto& [gauge, value] : roster[id].gauges)
                row[gauge] = value;

        // First thoughts are spread over the first ticks.
        const ObjectId start =
            id < spawns.size() && spawns[id] ? spawns[id] : start_at_home(world, people.persons[id]);
        Life& life = people.lives[id];
        life.task = {.from = start, .object = start, .duration = 1 + id / world.pack.tiers.moves_per_tick};
        life.wakes = life.task.duration;
        world.sleepers.add(life.wakes, id);
    }
}

void open_books(World& world, const Roster& roster) {
    const WorldPack& pack = world.pack;
    const std::size_t places = world.places.places.size();
    world.ledger = Ledger(pack.goods.size(), world.people.size(), places, source_names(pack).size(),
                          pack.ledger.sinks.size());
    const auto endow = [&](Account::Holder holder, std::uint32_t index, GoodId good, Amount amount) {
        const Transfer transfer{good, amount, Ledger::opening, {holder, index}};
        world.ledger.settle({&transfer, 1});
    };
    for (GoodId good(0); good.index < pack.goods.size(); ++good.index) {
        const GoodSpec& spec = pack.goods[good.index].value;
        for (std::uint32_t id = 0; id < world.people.size(); ++id) {
            Amount amount = spec.per_person;
            if (id < roster.size())
                for (const auto& [named, own] : roster[id].goods)
                    amount = named == good ? own : amount;
            endow(Account::Holder::person, id, good, amount);
        }
        for (std::uint32_t id = 0; id < places; ++id)
            if (world.places.places[id].venue.index == id)
                endow(Account::Holder::place, id, good, spec.per_place);
    }
    world.tally = {std::vector<Tick>(world.rules.activities.size()),
                   std::vector<std::uint64_t>(pack.actions.size()),
                   std::vector<std::uint64_t>(world.rules.headings.size()),
                   std::vector<std::int64_t>(world.rules.headings.size())};
}

} // namespace

std::span<float> draw_gauges(World& world, PersonId who) {
    const std::vector<Gauge>& gauges = world.rules.gauge_specs;
    const std::span row =
        std::span(world.people.gauges).subspan(who.index * 2 * gauges.size(), 2 * gauges.size());
    std::fill(row.begin(), row.end(), 0.0F);
    Random random(world.seed, who.index, "gauges");
    for (std::size_t i = 0; i < gauges.size(); ++i)
        row[i] = random.between(gauges[i].start[0], gauges[i].start[1]);
    return row;
}

void found_world(World& world, std::optional<std::uint32_t> people, const Vocabulary& vocabulary,
                 const Where& level_at, const Jobs& jobs) {
    Diagnostics& diagnostics = vocabulary.diagnostics();
    const Where& pack_at = vocabulary.pack().where;
    if (world.maps.empty()) {
        read_roster(world, nullptr, vocabulary);
        return;
    }
    Survey survey = survey_level(world, vocabulary, level_at);
    world.ground_m2 = world.mesh().island_areas_m2()[survey.main_island.index];
    const std::uint32_t population = people.value_or(0);
    zone(survey, world, people ? room_wanted(world.pack, population) : 0, diagnostics);
    Roster roster = read_roster(world, population > 0 ? &survey : nullptr, vocabulary);
    if (population == 0)
        roster.clear();
    if (!diagnostics.failed())
        found_households(world, survey, roster, population, diagnostics);
    if (diagnostics.failed())
        return;

    furnish(survey, world, roster, diagnostics);
    world.places = build_places(survey, world.rules);
    const std::vector<ObjectId> spawns = add_spawns(world, survey, roster);
    world.travel = std::make_unique<TravelGraph>(*world.maps[world.rules.profile], world.places.sites, jobs);
    world.adverts = Adverts(world.places, world.rules, world.mesh(), jobs);
    hire(world, roster, diagnostics);
    begin_lives(world, roster, spawns);
    open_books(world, roster);
    lint(world, pack_at, diagnostics);
}

} // namespace kith
