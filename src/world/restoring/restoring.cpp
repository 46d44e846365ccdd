#include "world/restoring/restoring.hpp"

#include "core/hash.hpp"
#include "world/life/tiering.hpp"
#include "world/restoring/mending.hpp"
#include "world/restoring/refitting.hpp"
#include "world/restoring/regrounding.hpp"
#include "world/restoring/soundness.hpp"
#include "world/state/measuring.hpp"

#include <fmt/core.h>

namespace kith {
namespace {

void explain_content(const World& world, Legend& legend) {
    const WorldPack& pack = world.pack;
    std::vector<std::string_view> gauges;
    gauges.reserve(world.rules.gauge_specs.size());
    for (const Gauge& gauge : world.rules.gauge_specs)
        gauges.emplace_back(gauge.name.text);
    std::vector<std::string_view> schedules = names_of(pack.schedules);
    schedules.emplace_back(); // The one that is always free.
    std::vector<std::string> headings;
    headings.reserve(world.rules.headings.size());
    for (const Heading& heading : world.rules.headings)
        headings.push_back(fmt::format("{} in {}", heading.name, pack.goods[heading.good.index].name.text));

    legend.content<ActionId>("action", names_of(pack.actions), "whoever was at it stops and thinks again");
    legend.content<GaugeId>("property", gauges, "everyone's value is forgotten");
    legend.content<GoodId>("good", names_of(pack.goods), "every account's balance is forgotten");
    legend.content<JobId>("job", names_of(pack.jobs), "whoever had it is out of work");
    legend.content<ScheduleId>("schedule", schedules, "whoever kept it keeps their job's, or the census's");
    legend.content<ObjectKindId>("object kind", names_of(pack.objects), "such objects offer nothing");
    legend.content<PlaceKindId>("place kind", names_of(pack.places), "such places count as open ground");
    legend.content<FactKindId>("fact kind", names_of(pack.facts), "such facts are erased");
    legend.content<VariableId>("variable", names_of(pack.variables), "its value is forgotten");
    legend.content<ActivityId>("activity kind", world.rules.activities, "the time spent on it is forgotten");
    legend.content("source", source_names(pack), "what it gave now stands under 'opening'");
    legend.content("sink", names_of(pack.ledger.sinks), "what it took now stands under 'opening'");
    legend.content("transfer", std::vector<std::string_view>(headings.begin(), headings.end()),
                   "its running totals are forgotten");
}

void derive(World& world, const Jobs& jobs) {
    // The pack may have numbered its kinds of object anew.
    for (Opened& opened : world.places.opened)
        std::ranges::stable_sort(opened.stations, {},
                                 [](const Station& one) { return std::pair(one.kind, one.suite); });
    measure_travel(world, jobs);
    world.adverts = Adverts(world.places, world.rules, world.mesh(), jobs);
    std::vector<std::uint32_t> nobody;
    world.sleepers.take(world.now, nobody); // Turns the empty wheel to the present.
    for (std::uint32_t id = 0; id < world.people.size(); ++id)
        if (const Tick wakes = world.people.lives[id].wakes; wakes != never)
            world.sleepers.add(wakes, id);
}

} // namespace

std::uint64_t fingerprint_of_ground(const World& world) {
    std::vector<std::uint64_t> meshes{world.rules.profile};
    for (const std::shared_ptr<RouteMap>& map : world.maps)
        meshes.push_back(map->mesh().fingerprint());
    return hash_of(meshes);
}

void explain_world(const World& world, Legend& legend) {
    const Places& places = world.places;
    legend.rows<PersonId>("person", world.people.size());
    legend.rows<PlaceId>("place", places.places.size());
    legend.rows<ObjectId>("object", places.objects.size());
    legend.rows<SiteId>("site", places.sites.size());
    legend.rows<SlotId>("slot", places.slots.size() + 1); // An empty run may begin after the last.
    // The crowd and the navmesh judge these.
    legend.rows<BodyId>("body", Crowd::most_bodies);
    legend.rows<PolygonId>("polygon", PolygonId::none);
    explain_content(world, legend);
    legend.mark("ground", fingerprint_of_ground(world));
    legend.mark("minute", world.rules.clock.minute_at(std::clamp<Tick>(world.now, 0, last_tick)));
}

void make_crowd(World& world, Simd simd) {
    std::vector<const RouteMap*> maps;
    maps.reserve(world.maps.size());
    for (const std::shared_ptr<RouteMap>& map : world.maps)
        maps.push_back(map.get());
    world.crowd = std::make_unique<Crowd>(maps, world.pack.crowd, world.pack.routes, simd);
}

void restore_world(World& world, Outbox& outbox, Simd simd, const Restoring& restoring) {
    check_tables(world);
    list_attentive(world);
    refit_tables(world, restoring);
    std::vector<PersonId> bodiless;
    if (restoring.has_changed("ground"))
        bodiless = reground(world, simd, restoring);
    else
        check_ground(world, restoring);
    if (restoring.diagnostics().failed())
        return;
    derive(world, restoring.jobs());
    for (const PersonId who : bodiless)
        give_body_back(world, who, outbox);
    if (restoring.has_changed("pack"))
        mend_lives(world, outbox, restoring);
}

} // namespace kith
