#include "sieges/reports.hpp"

#include "society/reports.hpp"

namespace kith::sieges {
namespace {

using cognition::Named;

struct HolderReport {
    std::optional<Named> person;
    std::optional<squad::Condition> condition;
};

void describe(Fields<HolderReport>& fields) {
    fields.add("person", &HolderReport::person, "A member.");
    fields.add("condition", &HolderReport::condition, "While they are a fighter.");
}

struct SiegeReport {
    std::string place;
    Stage stage = Stage::holding;
    Serial group = 0;
    std::vector<HolderReport> holders;
    std::optional<Named> constable;
    std::vector<Named> officers;
    std::string began;
    std::string ends;
    std::uint32_t barred = 0;
    float sight = 1;
    std::string why;
    Serial event = 0;
};

void describe(Fields<SiegeReport>& fields) {
    fields.add("place", &SiegeReport::place, "The hideout.");
    fields.add("stage", &SiegeReport::stage, "How far it has got.");
    fields.add("group", &SiegeReport::group, "Its number.");
    fields.add("holders", &SiegeReport::holders, "The accused first.");
    fields.add("constable", &SiegeReport::constable, "Who came to make the arrest.");
    fields.add("officers", &SiegeReport::officers, "The fighters of the law's who have come near.");
    fields.add("began", &SiegeReport::began, "The day and the time.");
    fields.add("ends", &SiegeReport::ends, "When they will give themselves up, or when it ended.");
    fields.add("barred", &SiegeReport::barred, "How many doors are.");
    fields.add("sight", &SiegeReport::sight, "How far one sees there just now, as a share of the usual.");
    fields.add("why", &SiegeReport::why, "What `resists` read.");
    fields.add("event", &SiegeReport::event, "Its latest in the chronicle.");
}

struct AffrayReport {
    std::string place;
    std::string time;
    std::uint32_t rounds = 0;
    std::uint32_t grenades = 0;
    std::uint32_t doors = 0;
    float harm = 0;
    std::vector<Named> witnesses;
    Serial event = 0;
};

void describe(Fields<AffrayReport>& fields) {
    fields.add("place", &AffrayReport::place, "The building.");
    fields.add("time", &AffrayReport::time, "Of the latest fighting.");
    fields.add("rounds", &AffrayReport::rounds, "Fired in it.");
    fields.add("grenades", &AffrayReport::grenades, "That burst in it.");
    fields.add("doors", &AffrayReport::doors, "That were forced.");
    fields.add("harm", &AffrayReport::harm, "The condition that it lost.");
    fields.add("witnesses", &AffrayReport::witnesses, "The neighbours who heard it.");
    fields.add("event", &AffrayReport::event, "In the chronicle.");
}

struct Report {
    std::vector<SiegeReport> sieges;
    std::vector<AffrayReport> affrays;
};

void describe(Fields<Report>& fields) {
    fields.add("sieges", &Report::sieges, "Oldest first.");
    fields.add("affrays", &Report::affrays, "Oldest first.");
}

std::vector<Named> all_named(const society::Realm& realm, std::span<const Handle> people) {
    std::vector<Named> names;
    for (const Handle who : people)
        names.push_back(society::named(realm, who).value_or(Named()));
    return names;
}

SiegeReport report_of(const Standoffs& standoffs, const Siege& siege) {
    const World& world = standoffs.world;
    SiegeReport report{.place = world.places[siege.place].name,
                       .stage = siege.stage,
                       .group = siege.group,
                       .constable = society::named(standoffs.realm, siege.constable),
                       .officers = all_named(standoffs.realm, siege.officers),
                       .began = cognition::when(world, siege.began),
                       .ends = cognition::when(world, siege.ends),
                       .barred = siege.barred,
                       .sight = world.locality.sight_at(world.places[siege.place].position),
                       .why = siege.why,
                       .event = siege.annal};
    for (const Holder& holder : siege.holders) {
        const squad::Fighter* fighter = siege.is_over() ? nullptr : standoffs.fighter_of(holder.who);
        report.holders.push_back({society::named(standoffs.realm, holder.who),
                                  fighter != nullptr ? std::optional(fighter->condition) : std::nullopt});
    }
    return report;
}

Report report_of(const Standoffs& standoffs) {
    const World& world = standoffs.world;
    Report report;
    for (const Siege& siege : standoffs.records.sieges)
        report.sieges.push_back(report_of(standoffs, siege));
    for (const Affray& affray : standoffs.records.affrays)
        report.affrays.push_back({world.places[affray.place].name, cognition::when(world, affray.last),
                                  affray.rounds, affray.grenades, affray.doors, affray.harm,
                                  all_named(standoffs.realm, affray.witnesses), affray.annal});
    return report;
}

} // namespace

QueryPath sieges_query(const Standoffs& standoffs) {
    return {"sieges",
            "Groups that hold out against the law and why, and the harm that fighting has done to buildings.",
            [&standoffs](std::span<const std::string>) { return Reply::of(report_of(standoffs)); }};
}

} // namespace kith::sieges
