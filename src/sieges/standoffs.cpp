#include "sieges/standoffs.hpp"

#include "society/affairs/compiler.hpp"

namespace kith::sieges {

Siege* Standoffs::siege_at(PlaceId venue) {
    const auto found = std::ranges::find_if(
        records.sieges, [&](const Siege& siege) { return siege.place == venue && !siege.is_over(); });
    return found != records.sieges.end() ? &*found : nullptr;
}

squad::Fighter* Standoffs::fighter_of(Handle who) const {
    const PersonId person = realm.present(who);
    const squad::FighterId id = person ? battle.fighter_of(person) : squad::FighterId();
    return id ? &battle[id] : nullptr;
}

void describe(Fields<DamageSpec>& fields) {
    using Spec = DamageSpec;
    fields.add("round", &Spec::round, "The condition that a building loses to each that misses in it.")
        .range(0, 1);
    fields.add("grenade", &Spec::grenade, "To each that bursts in it.").range(0, 1);
    fields.add("door", &Spec::door, "To each barred door of a hideout that is forced.").range(0, 1);
    fields.add("lull", &Spec::lull_s, "After so long a quiet, more fighting is a new affray.")
        .unit("s")
        .range(0, 86'400);
    fields.add("fact", &Spec::fact,
               "Of each affray. The neighbours hear it. With none, fighting harms no building.");
}

void describe(Fields<SiegesSpec>& fields) {
    using Spec = SiegesSpec;
    fields.add("groups", &Spec::groups, "The kinds of group that may defy the arrest of a member.");
    fields.add("resists", &Spec::resists,
               "Whether they do. It is a city's expression, of the accused and their home.");
    fields.add("hideout", &Spec::hideout,
               "Scores each sealed home. They take the best above 0, and its households must move.");
    fields.add("action", &Spec::action, "What they do there, by appointment.");
    fields.add("days", &Spec::days, "After which they give themselves up.").range(0, 1000);
    fields.add("side", &Spec::side, "That they fight as.");
    fields.add("officers", &Spec::officers, "The side that fights for the law.");
    fields
        .add("arms_within", &Spec::arms_within_m, "They take up arms when an officer is so near to the door.")
        .unit("m")
        .range(0, 1000);
    fields.add("mops_up", &Spec::mops_up_s, "From the last resistance until they are led away.")
        .unit("s")
        .range(0, 3600);
    fields.add("street_door", &Spec::street_door, "What orders call a door to the street.");
    fields.add("begun", &Spec::begun, "The fact that they have holed up. Its actor is the constable.");
    fields.add("taken", &Spec::taken, "That they have been overcome.");
    fields.add("given_up", &Spec::given_up, "That they have come out.");
    fields.add("crime", &Spec::crime, "That each who took up arms is charged with, as its subject.");
    fields.add("damage", &Spec::damage, "What any fighting does to buildings.");
    fields.add("most_kept", &Spec::most_kept, "Of sieges, and of affrays.").range(1, 1024);
}

void describe(Fields<Holder>& fields) {
    fields.add("who", &Holder::who, "A member.");
    fields.add("armed", &Holder::is_armed, "They have been made a fighter.");
}

void describe(Fields<Siege>& fields) {
    fields.add("place", &Siege::place, "The hideout.").required();
    fields.add("group", &Siege::group, "Its number.");
    fields.add("holders", &Siege::holders, "The accused first.");
    fields.add("constable", &Siege::constable, "Who came to make the arrest.");
    fields.add("officers", &Siege::officers, "Who have come near.");
    fields.add("offence", &Siege::offence, "When it was done.");
    fields.add("stage", &Siege::stage, "How far it has got.");
    fields.add("began", &Siege::began, "The tick.");
    fields.add("ends", &Siege::ends, "The tick.");
    fields.add("last_resisted", &Siege::last_resisted, "The tick.").range(0, 1e15);
    fields.add("doors", &Siege::doors, "Those that were hung for it.");
    fields.add("barred", &Siege::barred, "How many of them are locked.");
    fields.add("holds_interior", &Siege::holds_interior, "It keeps the building open.");
    fields.add("event", &Siege::annal, "Its latest.");
    fields.add("why", &Siege::why, "What was read.");
}

void describe(Fields<Affray>& fields) {
    fields.add("place", &Affray::place, "The building.").required();
    fields.add("last", &Affray::last, "The tick of the latest fighting.").range(0, 1e15);
    fields.add("rounds", &Affray::rounds, "Fired in it.");
    fields.add("grenades", &Affray::grenades, "That burst in it.");
    fields.add("doors", &Affray::doors, "That were forced.");
    fields.add("harm", &Affray::harm, "The condition that it lost.").range(0, 1e6);
    fields.add("witnesses", &Affray::witnesses, "The neighbours who heard it.");
    fields.add("event", &Affray::annal, "Of its beginning.");
}

void describe(Fields<Records>& fields) {
    fields.add("sieges", &Records::sieges, "Oldest first.");
    fields.add("affrays", &Records::affrays, "Oldest first.");
    fields.add("shots_seen", &Records::shots_seen, "The number of the last that has done its harm.");
}

Terms compile_terms(const Standoffs& standoffs, const Vocabulary& vocabulary) {
    society::Realm& realm = standoffs.realm;
    const SiegesSpec& spec = standoffs.spec;
    const society::Compiler compiler{realm.spec, realm.folk, vocabulary, realm.charter};
    const auto side = [&](const Text& name) {
        return vocabulary.find<squad::SideId>(name, standoffs.battle.pack.sides, "sides", "there is no side");
    };
    Terms terms{.resists = compiler.formula(spec.resists, 1),
                .hideout = compiler.formula(spec.hideout, 1),
                .action = compiler.errand(spec.action),
                .side = side(spec.side),
                .officers = side(spec.officers),
                .begun = compiler.fact(spec.begun),
                .taken = compiler.fact(spec.taken),
                .given_up = compiler.fact(spec.given_up),
                .crime = compiler.fact(spec.crime),
                .affray = compiler.fact(spec.damage.fact)};
    for (const Text& name : spec.groups)
        if (const auto kind = vocabulary.find<society::GroupKindId>(name, realm.spec.groups, "society.groups",
                                                                    "there is no group"))
            terms.groups.push_back(kind);
    if (!spec.groups.empty() && (spec.action.empty() || spec.side.empty() || spec.officers.empty()))
        vocabulary.diagnostics().error(spec.groups.front().where,
                                       "'sieges' does not say how a group holds out",
                                       "give it an 'action', a 'side' and 'officers'");
    if (terms.side && terms.officers && !standoffs.battle.are_foes(terms.side, terms.officers))
        vocabulary.diagnostics().error(spec.side.where, "the two sides of a siege are not foes",
                                       "list one in the other's 'against'");
    return terms;
}

} // namespace kith::sieges
