#include "sieges/sieges.hpp"

#include "sieges/affrays.hpp"
#include "sieges/defiance.hpp"
#include "sieges/garrison.hpp"
#include "sieges/reports.hpp"
#include "squad/turns.hpp"
#include "world/view/restoring.hpp"

namespace kith::sieges {
namespace {

constexpr Tick ticks_between_looks = 15;

Tick ticks_between_reviews(const Standoffs& standoffs) {
    return standoffs.world.rules.clock.ticks_in(30);
}

/// The pack has no sieges any more, the house has fallen in or is alight, or nobody is left to hold it.
bool is_untenable(const Standoffs& standoffs, const Siege& siege) {
    return standoffs.terms.groups.empty() ||
           standoffs.world.locality.fitness_of(siege.place) == Fitness::unsafe ||
           !has_holders(standoffs, siege);
}

bool has_fighters(const Standoffs& standoffs) {
    return standoffs.is_used() && standoffs.is_squad_on() && is_under_way(standoffs.battle);
}

Tick next_due(const Standoffs& standoffs) {
    if (!standoffs.borough.runs())
        return never;
    const Tick now = standoffs.world.now;
    Tick due = has_fighters(standoffs) ? 0 : never;
    for (const Siege& siege : standoffs.records.sieges)
        due =
            siege.is_over()
                ? due
                : std::min({due, siege.ends,
                            now + ticks_between_reviews(standoffs) - now % ticks_between_reviews(standoffs)});
    return due;
}

void tend(Standoffs& standoffs) {
    if (!standoffs.borough.runs())
        return;
    const Tick now = standoffs.world.now;
    const bool is_fighting = has_fighters(standoffs);
    if (is_fighting)
        note_fighting(standoffs);
    for (Siege& siege : standoffs.records.sieges) {
        if (siege.is_over())
            continue;
        if (now >= siege.ends ||
            (now % ticks_between_reviews(standoffs) == 0 && is_untenable(standoffs, siege))) {
            end_siege(standoffs, siege, Stage::given_up);
        } else if (is_fighting && now % ticks_between_looks == 0) {
            stand_to(standoffs, siege);
            if (is_overcome(standoffs, siege))
                end_siege(standoffs, siege, Stage::taken);
        }
    }
}

void check(const Standoffs& standoffs) {
    for (const Siege& siege : standoffs.records.sieges)
        require(!siege.holders.empty() && siege.barred <= siege.doors.size() && siege.began >= 0 &&
                    siege.began <= siege.ends && siege.ends < never,
                "a siege has nobody in it, or its doors or dates disagree");
}

} // namespace
} // namespace kith::sieges

namespace kith {

Sieges::Sieges(fabric::Borough& borough, city::Indoors& indoors, squad::Battle& battle,
               std::function<bool()> is_squad_on)
    : standoffs_(new sieges::Standoffs{borough, indoors, battle, std::move(is_squad_on)}) {
    borough.realm.is_defied = [&own = *standoffs_](const society::Case& trial, PersonId constable) {
        return defy(own, trial, constable);
    };
    borough.is_held = [&own = *standoffs_](PlaceId venue) { return own.siege_at(venue) != nullptr; };
    borough.realm.is_lawful = [&own = *standoffs_](const Fact& fact) { return is_lawful(own, fact); };
}

Sieges::~Sieges() = default;

Module Sieges::module() {
    sieges::Standoffs& own = *standoffs_;
    return {
        .key = "sieges",
        .sections = {Section::of(
            "sieges", own.spec,
            "Groups that hold a house against the law, and what fighting does to buildings.")},
        .compile = [&own](const Vocabulary& vocabulary) { own.terms = compile_terms(own, vocabulary); },
        .tables = [&own] { return std::vector{StateTable::of("sieges", own.records)}; },
        .restore = [&own](const Restoring&) { sieges::check(own); },
        .next_due = [&own] { return sieges::next_due(own); },
        .phases = {{Phase::look, [&own](const Jobs&) { sieges::tend(own); }}},
        .queries = {sieges_query(own)},
    };
}

} // namespace kith
