#include "society/affairs/goals.hpp"

#include "society/affairs/annals.hpp"
#include "society/affairs/errands.hpp"
#include "society/affairs/groups.hpp"
#include "society/affairs/prompts.hpp"
#include "society/affairs/work.hpp"

namespace kith::society {
namespace {

const Goal& goal_of(const Realm& realm, const Pursuit& pursuit) {
    return realm.charter.goals[pursuit.goal.index];
}

/// Everyone who is to go on a step's errand.
std::vector<PersonId> company_of(const Realm& realm, const Step& step, const Scene& scene) {
    std::vector<PersonId> company = scene.members.empty() ? std::vector{scene.me} : scene.members;
    if (step.spec->is_together && scene.other)
        company.push_back(scene.other);
    std::erase_if(company, [&](PersonId who) { return !realm.is_free_agent(who) || realm.is_confined(who); });
    return company;
}

/// Ends it first, so that its deeds may take them out of the world.
void conclude(Realm& realm, PersonId who, const Deeds Goal::*outcome, Scene scene, std::string why) {
    const Pursuit pursuit = *realm.pursuit_of(who);
    const Goal& goal = goal_of(realm, pursuit);
    drop_goal(realm, who);
    put_to_rest(realm, goal.prompt, who);
    const Serial last = perform(realm, goal.*outcome, std::move(scene), {{pursuit.annal}, std::move(why)});
    if (Group* group = realm.group_numbered(pursuit.group))
        group->annal = last;
}

void resolve(Realm& realm, PersonId who, const Scene& scene) {
    const Goal& goal = goal_of(realm, *realm.pursuit_of(who));
    const bool succeeds = realm.random("success", who).chance(weigh(realm, goal.succeeds, scene)) &&
                          holds(realm, goal.consents, scene.turned()) &&
                          can_perform(realm, goal.success, scene);
    conclude(realm, who, succeeds ? &Goal::success : &Goal::failure, scene,
             reasons_of(realm, goal.succeeds, scene));
}

/// `scene` has those who came, and where.
void take_step(Realm& realm, PersonId who, const Scene& scene) {
    Pursuit* pursuit = realm.pursuit_of(who);
    const Goal& goal = goal_of(realm, *pursuit);
    const Step& step = goal.steps[pursuit->step];
    pursuit->waits_until = realm.records.day + static_cast<Day>(step.spec->every_days);
    if (++pursuit->done >= step.spec->times) {
        pursuit->done = 0;
        ++pursuit->step;
    }
    const Serial last = perform(realm, step.deeds, scene, {{pursuit->annal}});
    pursuit = realm.pursuit_of(who);
    if (pursuit == nullptr)
        return;
    pursuit->annal = last;
    if (pursuit->step == goal.steps.size() && (!scene.other || realm.present(pursuit->other)))
        resolve(realm, who, scene);
}

PlaceId venue_of(const Realm& realm, const Step& step, const Pursuit& pursuit, const Scene& scene) {
    switch (step.spec->venue) {
    case Venue::home: break;
    case Venue::their_home: return realm.home_of(scene.other ? scene.other : scene.me);
    case Venue::remembered: return pursuit.place ? pursuit.place : venue_for(realm, scene.me, step.at);
    case Venue::among: return venue_for(realm, scene.me, step.at);
    }
    return realm.home_of(scene.me);
}

void set_out(Realm& realm, Pursuit& pursuit, const Step& step, const Scene& scene) {
    constexpr Minute notice = 90;
    constexpr Minute last_look = 20;
    const Minute soonest = realm.minute() + notice;
    const auto hour = static_cast<Minute>(step.spec->hour * 60);
    const Minute from = soonest + (hour - soonest % minutes_per_day + minutes_per_day) % minutes_per_day;
    const auto length = static_cast<Minute>(step.spec->hours * 60);
    pursuit.errand = venue_of(realm, step, pursuit, scene);
    pursuit.due = from + std::max(length * 2 / 3, length - last_look);
    realm.errands.emplace(pursuit.due, pursuit.who);
    for (const PersonId one : company_of(realm, step, scene))
        send_on_errand(realm, one, pursuit.errand, step.action, from, from + length);
}

void go_on(Realm& realm, PersonId who) {
    Pursuit& pursuit = *realm.pursuit_of(who);
    const Goal& goal = goal_of(realm, pursuit);
    const Scene scene = scene_of(realm, pursuit);
    if (pursuit.group != 0 && realm.citizen(who).group != pursuit.group)
        return drop_goal(realm, who);
    if ((pursuit.other != no_handle && !scene.other) ||
        realm.records.day - pursuit.began > static_cast<Day>(goal.spec->patience_days))
        return give_up_goal(realm, who);
    if (holds(realm, goal.gives_up, scene))
        return give_up_goal(realm, who, reasons_of(realm, goal.gives_up, scene));
    if (pursuit.errand || pursuit.waits_until > realm.records.day || realm.is_confined(who))
        return;
    if (pursuit.step == goal.steps.size())
        return resolve(realm, who, scene);
    const Step& step = goal.steps[pursuit.step];
    if (!holds(realm, step.when, scene))
        return;
    if (step.action)
        set_out(realm, pursuit, step, scene);
    else
        take_step(realm, who, scene);
}

void check_errand(Realm& realm, PersonId who) {
    Pursuit& pursuit = *realm.pursuit_of(who);
    const Step& step = goal_of(realm, pursuit).steps[pursuit.step];
    Scene scene = scene_of(realm, pursuit);
    scene.place = std::exchange(pursuit.errand, {});
    pursuit.due = 0;
    if (!realm.is_free_agent(who) || (pursuit.other != no_handle && !scene.other))
        return;
    std::erase_if(scene.members,
                  [&](PersonId member) { return !is_at(realm, member, scene.place, step.action); });
    const bool needs_them = scene.other && (step.spec->is_together || step.spec->finds_them);
    if (is_at(realm, who, scene.place, step.action) &&
        (!needs_them || is_at(realm, scene.other, scene.place)))
        take_step(realm, who, scene);
}

} // namespace

Scene scene_of(const Realm& realm, const Pursuit& pursuit) {
    const Group* group = realm.group_numbered(pursuit.group);
    Scene scene = group != nullptr ? scene_of(realm, *group) : Scene();
    scene.me = pursuit.who;
    scene.other = realm.present(pursuit.other);
    scene.job = pursuit.job;
    scene.place = pursuit.place;
    scene.since = pursuit.began;
    return scene;
}

void adopt_goal(Realm& realm, GoalId id, const Scene& scene, const Grounds& grounds) {
    const Goal& goal = realm.charter.goals[id.index];
    const PersonId who = scene.me;
    give_up_goal(realm, who);
    if (!realm.is_free_agent(who))
        return;
    const PlaceId place = scene.memory ? scene.memory->fact.place : scene.place;
    const JobId job = scene.memory ? job_named_in(realm, scene.memory->fact.detail) : scene.job;
    const Serial annal = record(realm, {.kind = goal.fact,
                                        .subject = who,
                                        .actor = scene.other,
                                        .place = place,
                                        .detail = job ? job_key(realm, job) : "",
                                        .causes = grounds.causes,
                                        .why = grounds.why});
    const bool goes_there = std::ranges::any_of(
        goal.steps, [](const Step& step) { return step.spec->venue == Venue::remembered; });
    std::vector<Pursuit>& pursuits = realm.records.pursuits;
    pursuits.insert(std::ranges::lower_bound(pursuits, who, {}, &Pursuit::who),
                    {.who = who,
                     .goal = id,
                     .other = realm.handle_of(scene.other),
                     .place = goes_there ? place : PlaceId(),
                     .job = job,
                     .group = scene.group,
                     .began = realm.records.day,
                     .annal = annal,
                     .why = grounds.why});
}

void drop_goal(Realm& realm, PersonId who) {
    const Pursuit* pursuit = realm.pursuit_of(who);
    if (pursuit == nullptr)
        return;
    if (pursuit->errand) {
        const Step& step = goal_of(realm, *pursuit).steps[pursuit->step];
        realm.errands.erase({pursuit->due, who});
        for (const PersonId one : company_of(realm, step, scene_of(realm, *pursuit)))
            call_off_errand(realm, one, step.action);
    }
    realm.records.pursuits.erase(realm.records.pursuits.begin() + (pursuit - realm.records.pursuits.data()));
}

void give_up_goal(Realm& realm, PersonId who, std::string why) {
    if (const Pursuit* pursuit = realm.pursuit_of(who))
        conclude(realm, who, &Goal::given_up, scene_of(realm, *pursuit), std::move(why));
}

void pursue_goals(Realm& realm, PersonId who) {
    if (realm.pursuit_of(who) != nullptr)
        go_on(realm, who);
    if (!realm.is_free_agent(who) || realm.is_confined(who))
        return;
    const Pursuit* held = realm.pursuit_of(who);
    const int to_beat = held != nullptr ? goal_of(realm, *held).spec->priority : -1;
    const Group* group = realm.group_numbered(realm.citizen(who).group);
    const bool leads = group != nullptr && group->members.front().who == realm.handle_of(who);
    const Scene alone{who};
    const Scene together = leads ? scene_of(realm, *group) : Scene();
    for (GoalId id(0); id.index < realm.charter.goals.size(); ++id.index) {
        const Goal& goal = realm.charter.goals[id.index];
        const Scene& start = goal.group ? together : alone;
        if (goal.spec->priority <= to_beat || goal.group != start.group_kind ||
            !comes_up(realm, goal.prompt, start))
            continue;
        if (const std::optional<Scene> scene = find_occasion(realm, goal.prompt, start)) {
            Grounds grounds = grounds_of(realm, goal.prompt, *scene);
            if (goal.group)
                grounds.causes = {group->annal, grounds.causes[0]};
            return adopt_goal(realm, id, *scene, grounds);
        }
    }
}

void check_errands(Realm& realm) {
    while (!realm.errands.empty() && realm.errands.begin()->first <= realm.minute())
        check_errand(realm, realm.errands.extract(realm.errands.begin()).value().second);
}

} // namespace kith::society
