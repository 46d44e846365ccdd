/// The symbols that only a society's own expressions have. docs/society.md says what each means.
#include "mind/psyche/bonds.hpp"
#include "mind/psyche/memories.hpp"
#include "society/affairs/estates.hpp"
#include "society/affairs/families.hpp"
#include "society/affairs/feuds.hpp"
#include "society/affairs/firms.hpp"
#include "society/affairs/money.hpp"
#include "society/affairs/politics.hpp"
#include "society/affairs/weighing.hpp"
#include "society/affairs/work.hpp"

namespace kith::society {
namespace {

using enum ValueType;

/// Reads something of one of the scene's people.
template <PersonId Scene::*whom, auto read>
float of(const Realm& realm, const Scene& scene) {
    return scene.*whom ? static_cast<float>(read(realm, scene.*whom)) : 0;
}

template <auto read>
constexpr auto of_me = of<&Scene::me, read>;
template <auto read>
constexpr auto of_other = of<&Scene::other, read>;

template <auto read>
float of_both(const Realm& realm, const Scene& scene) {
    return scene.me && scene.other ? static_cast<float>(read(realm, scene.me, scene.other)) : 0;
}

template <auto read>
float of_firm(const Realm& realm, const Scene& scene) {
    const Firm* firm = realm.firm_at(scene.firm);
    return firm != nullptr ? static_cast<float>(read(realm, *firm)) : 0;
}

template <auto read>
float of_memory(const Realm& realm, const Scene& scene) {
    return scene.memory ? static_cast<float>(read(realm, scene.me, *scene.memory)) : 0;
}

template <Regard part>
float of_foe(const Realm& realm, const Scene& scene) {
    return scene.me && scene.foe
               ? static_cast<float>(psyche::bond_with(realm.folk.inside(scene.me), scene.foe)[part])
               : 0;
}

constexpr auto age = [](const Realm& realm, PersonId who) { return realm.person(who).age; };
constexpr auto gender = [](const Realm& realm, PersonId who) {
    return static_cast<int>(realm.citizen(who).gender);
};
constexpr auto reputation = [](const Realm& realm, PersonId who) { return realm.citizen(who).reputation; };
constexpr auto is_confined = [](const Realm& realm, PersonId who) { return realm.is_confined(who); };
constexpr auto is_ruler = [](const Realm& realm, PersonId who) { return ruler_of(realm) == who; };
constexpr auto wealth = [](const Realm& realm, PersonId who) {
    return money_of(realm, {Account::Holder::person, who.index});
};

float best_among(const Realm& realm, std::span<const PersonId> members, SkillId skill, PersonId but) {
    float best = 0;
    for (const PersonId member : members)
        best = member == but ? best : std::max(best, cognition::skill_of(realm.folk, member, skill));
    return best;
}

float group_gain(const Realm& realm, const Scene& scene) {
    float gain = 0;
    if (scene.group_kind && scene.me)
        for (const SkillId skill : realm.charter.groups[scene.group_kind.index].skills)
            gain = std::max(gain, cognition::skill_of(realm.folk, scene.me, skill) -
                                      best_among(realm, scene.members, skill, scene.me));
    return gain;
}

float group_skill(const Realm& realm, const Scene& scene) {
    float mean = 0;
    if (scene.group_kind) {
        const std::vector<SkillId>& skills = realm.charter.groups[scene.group_kind.index].skills;
        for (const SkillId skill : skills)
            mean += best_among(realm, scene.members, skill, {}) / static_cast<float>(skills.size());
    }
    return mean;
}

float post_distance(const Realm& realm, const Scene& scene) {
    const Places& places = realm.world.places;
    return scene.me && scene.firm ? static_cast<float>(glm::distance(places[realm.home_of(scene.me)].position,
                                                                     places[scene.firm].position))
                                  : 0;
}

// clang-format off
constexpr auto all_readings = std::to_array<Reading>({
    {"life.gender", choice, of_me<gender>},
    {"life.whim", number, of_me<[](const Realm& r, PersonId who) { return Random(r.world.seed, r.handle_of(who), "whim").unit(); }>},
    {"life.wealth", number, of_me<wealth>},
    {"life.reputation", number, of_me<reputation>},
    {"life.children", number, of_me<[](const Realm& r, PersonId who) { return count_kin(r, who, Relation::child); }>},
    {"life.dependants", number, of_me<dependants_of>},
    {"life.youngest", number, of_me<youngest_at_home>},
    {"life.with_parents", truth, of_me<lives_with_parents>},
    {"life.room", number, of_me<[](const Realm& r, PersonId who) { return room_in(r, r.home_of(who)); }>},
    {"life.homes", number, of_me<[](const Realm& r, PersonId who) { return r.citizen(who).homes; }>},
    {"life.firms", number, of_me<[](const Realm& r, PersonId who) { return r.citizen(who).firms; }>},
    {"life.rents", truth, of_me<is_tenant>},
    {"life.skill", number, of_me<[](const Realm& r, PersonId who) { return skill_at(r, who, r.person(who).job); }>},
    {"life.idle_days", number, of_me<[](const Realm& r, PersonId who) { return r.citizen(who).idle_days; }>},
    {"life.convictions", number, of_me<[](const Realm& r, PersonId who) { return r.citizen(who).convictions; }>},
    {"life.confined", truth, of_me<is_confined>},
    {"life.in_group", truth, of_me<[](const Realm& r, PersonId who) { return r.citizen(who).group != 0; }>},
    {"life.in_feud", truth, of_me<[](const Realm& r, PersonId who) { return !rivals_of(r, who).empty(); }>},
    {"life.rules", truth, of_me<is_ruler>},
    {"life.approval", number, of_me<approval_of>},

    {"other.is_here", truth, of_other<[](const Realm&, PersonId) { return true; }>},
    {"other.is_player", truth, of_other<[](const Realm& r, PersonId who) { return r.folk.is_player(who); }>},
    {"other.age", number, of_other<age>},
    {"other.gender", choice, of_other<gender>},
    {"other.wealth", number, of_other<wealth>},
    {"other.reputation", number, of_other<reputation>},
    {"other.has_partner", truth, of_other<[](const Realm& r, PersonId who) { return static_cast<bool>(r.person(who).partner); }>},
    {"other.confined", truth, of_other<is_confined>},
    {"other.rules", truth, of_other<is_ruler>},
    {"other.in_power", truth, of_other<sides_with_ruler>},
    {"other.is_related", truth, of_both<are_related>},
    {"other.feuding", truth, of_both<[](const Realm& r, PersonId me, PersonId other) { return feud_between(r, me, other) != nullptr; }>},
    {"other.same_group", truth, of_both<[](const Realm& r, PersonId me, PersonId other) { return r.citizen(me).group != 0 && r.citizen(me).group == r.citizen(other).group; }>},
    {"other.same_faction", truth, of_both<[](const Realm& r, PersonId me, PersonId other) { return r.citizen(me).faction && r.citizen(me).faction == r.citizen(other).faction; }>},

    {"foe.is_here", truth, of<&Scene::foe, [](const Realm&, PersonId) { return true; }>},
    {"foe.trust", number, of_foe<Regard::trust>},
    {"foe.affinity", number, of_foe<Regard::affinity>},
    {"foe.grievance", number, of_foe<Regard::grievance>},

    {"memory.confidence", number, of_memory<[](const Realm&, PersonId, const Recalled& m) { return m.confidence; }>},
    {"memory.first_hand", truth, of_memory<[](const Realm&, PersonId, const Recalled& m) { return m.is_first_hand; }>},
    {"memory.of_me", truth, of_memory<[](const Realm& r, PersonId me, const Recalled& m) { return psyche::undergoer_of(r.folk.nature, m.fact) == me; }>},
    {"memory.of_kin", truth, of_memory<[](const Realm& r, PersonId me, const Recalled& m) {
         const PersonId undergoer = psyche::undergoer_of(r.folk.nature, m.fact);
         return undergoer && r.folk.are_kin(me, undergoer); }>},
    {"memory.names_a_job", truth, of_memory<[](const Realm& r, PersonId, const Recalled& m) { return static_cast<bool>(job_named_in(r, m.fact.detail)); }>},

    {"goal.days", number, [](const Realm& r, const Scene& s) { return static_cast<float>(r.records.day - s.since); }},
    {"group.days", number, [](const Realm& r, const Scene& s) {
         const Group* group = r.group_numbered(s.group);
         return group != nullptr ? static_cast<float>(r.records.day - group->formed) : 0; }},
    {"group.size", number, [](const Realm&, const Scene& s) { return static_cast<float>(s.members.size()); }},
    {"group.gain", number, group_gain},
    {"group.skill", number, group_skill},

    {"firm.public", truth, of_firm<[](const Realm& r, const Firm& firm) { return trade_of(r, firm).is_public; }>},
    {"firm.money", number, of_firm<[](const Realm& r, const Firm& firm) { return money_of(r, account_of(firm)); }>},
    {"firm.profit", number, of_firm<[](const Realm&, const Firm& firm) { return firm.profit; }>},
    {"firm.staff", number, of_firm<[](const Realm& r, const Firm& firm) { return r.staff_of(firm.place).size(); }>},
    {"firm.wage", number, of_firm<usual_wage_at>},
    {"firm.skill", number, of_firm<skill_of_staff>},
    {"firm.days", number, of_firm<[](const Realm& r, const Firm& firm) { return r.records.day - firm.since; }>},

    {"post.wage", number, [](const Realm& r, const Scene& s) { return s.job ? r.world.rules.jobs[s.job.index].wage_per_hour : 0; }},
    {"post.skill", number, [](const Realm& r, const Scene& s) { return s.me ? skill_at(r, s.me, s.job) : 0; }},
    {"post.liking", number, [](const Realm& r, const Scene& s) { return Random(r.world.seed, r.handle_of(s.me), "liking", s.job.index).unit(); }},
    {"post.distance", number, post_distance},

    {"case.weight", number, [](const Realm&, const Scene& s) { return s.case_weight; }},
    {"case.proof", number, [](const Realm&, const Scene& s) { return s.case_proof; }},
});
// clang-format on

} // namespace

std::span<const Reading> readings() {
    return all_readings;
}

} // namespace kith::society
