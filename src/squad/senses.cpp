#include "squad/senses.hpp"

#include "mind/psyche/feelings.hpp"
#include "squad/radio.hpp"

#include <algorithm>
#include <cmath>

namespace kith::squad {
namespace {

constexpr std::size_t most_rays_a_look = 8;
constexpr float field_of_view_degrees = 170;
/// Anyone so near is noticed, whichever way one is looking.
constexpr float elbow_m = 2.5F;
constexpr float same_spot_m = 1.5F;

bool is_in_smoke(const Battle& battle, const Point& from, const Point& to) {
    constexpr double seen_through_m = 2;
    const double length_m = glm::distance(from, to);
    return length_m > seen_through_m &&
           std::ranges::any_of(battle.forces.grenades, [&](const Grenade& grenade) {
               const GrenadeSpec& spec = battle[grenade.kind];
               if (spec.screens_s <= 0 || battle.now() < grenade.bursts)
                   return false;
               const Point to_cloud = raised(grenade.at, 1) - from;
               const double nearest_m = glm::dot(to_cloud, to - from) / length_m;
               const double spare_m2 =
                   spec.radius_m * spec.radius_m - (glm::dot(to_cloud, to_cloud) - nearest_m * nearest_m);
               const double half_chord_m = std::sqrt(std::max(spare_m2, 0.0));
               return std::min(nearest_m + half_chord_m, length_m) - std::max(nearest_m - half_chord_m, 0.0) >
                      seen_through_m;
           });
}

Contact& contact_for(Battle& battle, SideId side, FighterId who) {
    for (Contact& contact : battle.forces.contacts)
        if (contact.side == side && contact.who == who)
            return contact;
    return battle.forces.contacts.emplace_back(Contact{side, who});
}

bool is_shared(const Battle& battle, const Contact* contact) {
    return contact != nullptr && contact->shared <= battle.now();
}

/// Those whom they could notice if nothing were in the way: their target and focus, and then the nearest.
Recycled<std::pair<float, FighterId>> worth_a_look(const Battle& battle, const Fighter& fighter) {
    const float reach_m =
        std::max(battle.combat().sight_m, fighter.weapon ? battle[fighter.weapon].range_m : 0);
    const auto least_dot = static_cast<float>(cosine(field_of_view_degrees * pi / 360));
    Recycled<std::pair<float, FighterId>> found;
    for (const Fighter& other : battle.forces.fighters) {
        const bool is_of_note =
            other.condition == Condition::captive ||
            (other.condition == Condition::fit && battle.are_foes(fighter.side, other.side));
        const float distance_m = apart(fighter.at, other.at);
        if (!is_of_note || distance_m > reach_m * light_for(battle, fighter, other.at) ||
            !battle.body_of(other))
            continue;
        const FighterId id = battle.id_of(other);
        if (id == fighter.target || id == fighter.duty.focus)
            found.emplace_back(0, id);
        else if (distance_m < elbow_m ||
                 glm::dot(direction(fighter.at, other.at), fighter.look) > least_dot ||
                 (is_alert(battle, fighter) && is_shared(battle, contact_with(battle, fighter.side, id))))
            found.emplace_back(distance_m, id);
    }
    std::ranges::sort(found);
    // The nearest may all be behind walls, so half of the rays take turns among the rest.
    if (constexpr std::ptrdiff_t kept = most_rays_a_look / 2; found.size() > most_rays_a_look) {
        const Tick turn = battle.now() / (2 * think_ticks) * kept % (std::ssize(found) - kept);
        std::rotate(found.begin() + kept, found.begin() + kept + turn, found.end());
        found.resize(most_rays_a_look);
    }
    return found;
}

/// Calls out the first foe whom the side has not heard of, with all who are seen in the same place.
void call_contacts(Battle& battle, const Fighter& fighter) {
    constexpr float one_group_m = 12;
    const auto is_foe = [&](FighterId id) { return battle.are_foes(fighter.side, battle[id].side); };
    const auto fresh = std::ranges::find_if(fighter.sees, [&](FighterId id) {
        return is_foe(id) && !contact_for(battle, fighter.side, id).is_called;
    });
    if (fresh == fighter.sees.end())
        return;
    const Point& at = battle[*fresh].at;
    const LevelPlace* place = battle.layout.place_at(at);
    Particulars about = whereabouts_of(battle, at, fighter);
    for (Contact& contact : battle.forces.contacts)
        if (contact.side == fighter.side && is_foe(contact.who) &&
            battle[contact.who].condition == Condition::fit && battle.is_recent(contact.seen, 1) &&
            battle.layout.place_at(contact.at) == place && apart(contact.at, at) < one_group_m) {
            contact.is_called = true;
            ++about.count;
        }
    call(battle, fighter, Line::contact, std::move(about));
}

void note_way_in(Battle& battle, Fighter& fighter) {
    constexpr float just_through_m = 2.5F;
    const bool is_indoors = battle.layout.building_at(fighter.at) != nullptr;
    if (std::exchange(fighter.is_indoors, is_indoors) || !is_indoors)
        return;
    for (const WayDoor& door : battle.world.ways.doors)
        if (!door.name.empty() && apart(door.position, fighter.at) < just_through_m) {
            std::erase_if(battle.forces.ways_in, [&](const WayIn& old) { return old.side == fighter.side; });
            return battle.forces.ways_in.push_back({fighter.side, {Sort::door, door.name, door.position}});
        }
}

void heed_shared_contacts(Battle& battle, Fighter& fighter) {
    const Contact* nearest = nearest_foe(battle, fighter.side, fighter.at, battle.combat().threatens_s);
    if (nearest != nullptr && !nearest->is_briefed && is_shared(battle, nearest))
        fighter.alerted = battle.now();
}

} // namespace

bool is_visible(const Battle& battle, const Point& from, const Point& to) {
    return !is_in_smoke(battle, from, to) && battle.world.is_in_sight(from, to);
}

void look_about(Battle& battle, Fighter& fighter) {
    fighter.sees.clear();
    if (battle.doctrine.fear)
        fighter.fear = level_of(battle.folk.inside(battle.person_of(fighter)), battle.doctrine.fear);
    if (fighter.stunned_until > battle.now())
        return;
    const Point eye = head_of(fighter);
    for (const auto& [distance_m, id] : worth_a_look(battle, fighter)) {
        const Fighter& other = battle[id];
        if (!is_visible(battle, eye, head_of(other)))
            continue;
        Contact& contact = contact_for(battle, fighter.side, id);
        // Whoever is brought down before they can speak has told nobody.
        if (!is_shared(battle, &contact) && !battle.is_recent(contact.seen, 1))
            contact.shared = battle.now() + ticks_in(battle.combat().shares_after_s);
        contact.at = other.at;
        contact.seen = battle.now();
        contact.is_briefed = contact.is_briefed && other.condition == Condition::captive;
        if (other.condition == Condition::fit)
            fighter.sees.push_back(id);
    }
    if (!fighter.is_player)
        call_contacts(battle, fighter);
    heed_shared_contacts(battle, fighter);
    note_way_in(battle, fighter);
    if (fighter.is_moving && !fighter.stance.is_quiet && !fighter.is_player)
        make_noise(battle, eye, battle.combat().steps_heard_m, fighter.side);
}

void make_noise(Battle& battle, const Point& at, float heard_m, SideId by) {
    for (Fighter& hearer : battle.forces.fighters) {
        const float distance_m = apart(at, hearer.at);
        if (hearer.condition != Condition::fit || distance_m > heard_m || !battle.are_foes(by, hearer.side) ||
            (2 * distance_m > heard_m && !battle.world.is_in_sight(at, head_of(hearer))))
            continue;
        hearer.alerted = battle.now();
        if (!battle.is_recent(hearer.shot_at, battle.combat().threatens_s))
            hearer.alarm = at;
    }
}

const Contact* contact_with(const Battle& battle, SideId side, FighterId who) {
    for (const Contact& contact : battle.forces.contacts)
        if (contact.who == who && contact.side == side)
            return &contact;
    return nullptr;
}

void brief_on(Battle& battle, const Fighter& fighter) {
    const FighterId id = battle.id_of(fighter);
    for (SideId side(0); side.index < battle.pack.sides.size(); ++side.index)
        if (side != fighter.side)
            contact_for(battle, side, id) = {
                .side = side, .who = id, .at = fighter.at, .shared = battle.now(), .is_briefed = true};
}

const Contact* nearest_foe(const Battle& battle, SideId side, const Point& from, float within_s) {
    const bool takes_hearsay = within_s >= battle.combat().forgets_s;
    const Contact* nearest = nullptr;
    for (const Contact& contact : battle.forces.contacts)
        if (contact.side == side &&
            (battle.is_recent(contact.seen, within_s) || (takes_hearsay && contact.is_briefed)) &&
            battle[contact.who].condition == Condition::fit &&
            battle.are_foes(side, battle[contact.who].side) &&
            (nearest == nullptr || apart(from, contact.at) < apart(from, nearest->at)))
            nearest = &contact;
    return nearest;
}

std::optional<Point> threat_to(const Battle& battle, const Fighter& fighter) {
    const float recent_s = battle.combat().threatens_s;
    if (battle.is_recent(fighter.shot_at, recent_s) && fighter.alarm)
        return fighter.alarm;
    const FighterId seen = fighter.target         ? fighter.target
                           : fighter.sees.empty() ? FighterId()
                                                  : fighter.sees.front();
    const Contact* contact = seen ? contact_with(battle, fighter.side, seen) : nullptr;
    if (contact == nullptr && is_alert(battle, fighter))
        if (const Contact* told = nearest_foe(battle, fighter.side, fighter.at, recent_s);
            is_shared(battle, told))
            contact = told;
    return contact != nullptr ? std::optional(raised(contact->at, standing_eye_m)) : std::nullopt;
}

void forget_stale_contacts(Battle& battle) {
    constexpr float unwatched_s = 0.5F;
    std::erase_if(battle.forces.contacts, [&](const Contact& contact) {
        const bool is_untold = !is_shared(battle, &contact) && !battle[contact.side].has_radio &&
                               !battle.is_recent(contact.seen, unwatched_s);
        return !battle[contact.who].is_present() ||
               (!contact.is_briefed &&
                (is_untold || !battle.is_recent(contact.seen, battle.combat().forgets_s)));
    });
}

void learn(Battle& battle, SideId side, const Point& at, float worth) {
    constexpr std::size_t most_lessons = 64;
    constexpr float strongest = 3;
    std::vector<Lesson>& lessons = battle.forces.lessons;
    const auto old = std::ranges::find_if(lessons, [&](const Lesson& lesson) {
        return lesson.side == side && apart(lesson.at, at) < same_spot_m;
    });
    if (old != lessons.end()) {
        worth += old->worth;
        lessons.erase(old);
    } else if (lessons.size() >= most_lessons) {
        lessons.erase(lessons.begin());
    }
    lessons.push_back({side, at, std::clamp(worth, -strongest, strongest)});
}

float repute_m(const Battle& battle, SideId side, const Point& at) {
    float worth = 0;
    for (const Lesson& lesson : battle.forces.lessons)
        if (lesson.side == side && apart(lesson.at, at) < same_spot_m)
            worth += lesson.worth;
    return worth * battle.combat().lesson_m;
}

void gain_experience(const Battle& battle, Fighter& fighter) {
    fighter[Quality::experience] += (1 - fighter[Quality::experience]) * battle.combat().learns;
}

} // namespace kith::squad
