#include "world/restoring/soundness.hpp"

#include <algorithm>
#include <cmath>

namespace kith {
namespace {

bool is_run_within(std::uint64_t first, std::uint64_t count, std::size_t size) {
    return count == 0 || first + count <= size;
}

template <class Id>
bool are_distinct(std::vector<Id> ids) {
    std::sort(ids.begin(), ids.end());
    return std::adjacent_find(ids.begin(), ids.end()) == ids.end();
}

void check_places(const World& world) {
    const Places& places = world.places;
    for (PlaceId id(0); id.index < places.places.size(); ++id.index) {
        const Place& place = places[id];
        require(!place.parent || place.parent < id, "a place is inside itself");
        require(place.venue == id || (place.parent && places[place.parent].venue == place.venue),
                "a room is not in its building");
        require(is_run_within(place.first_slot.index, place.slot_count, places.slots.size()),
                "a place has slots that do not exist");
    }
    for (const Object& object : places.objects) {
        require(places[object.place].venue == object.venue, "an object is not in its building");
        require(is_run_within(object.first_slot.index, object.slot_count, places.slots.size()) &&
                    is_run_within(object.first_spot, object.spot_count, places.spots.size()),
                "an object has slots that do not exist");
    }
    for (const Reservation& slot : places.slots)
        require(slot.holder || slot.expires < world.now, "a slot is held by nobody");
    require(places.anchors.size() <= places.sites.size(), "there are more anchors than sites");
    for (const SiteId anchor : places.anchors)
        require(anchor.index < places.founding_sites().size(), "an anchor is not a founding site");
    for (const ObjectId id : places.vacant)
        require(!places[id].kind && (places[id].is_hidden || places.is_added(places[id].site)),
                "an object is both vacant and in use");
    for (const Opened& opened : places.opened)
        require(!opened.stations.empty(), "an open building has nowhere to stand");
    require(are_distinct(places.vacant), "an object is vacant twice");
}

void check_task(const Task& task, const Places& places) {
    require(task.from && task.object, "a task is done nowhere");
    require(!task.slot || task.slot.index < places.slots.size(), "a task has a slot that does not exist");
    require(task.is_travelling || task.arrives != never, "someone is at a task that they never arrived at");
}

void check_life(const World& world, PersonId who) {
    const Life& life = world.people.lives[who.index];
    check_task(life.task, world.places);
    require(life.settled <= world.now && life.wakes > world.now, "someone is out of step with the clock");
    require(life.legs_ahead <= world.people.diaries[who.index].size() &&
                (life.legs_ahead == 0 || (life.tier == itinerary_tier && life.wakes != never)),
            "an itinerary does not match its diary");
    require(life.body ? life.is_present() && life.tier <= last_steered_tier
                      : !life.is_present() || life.task.arrives != never,
            "someone's body does not match their tier");
    require(life.control == Control::behaviour ? world.direction.find(who) != nullptr : !life.role,
            "someone's behaviour does not match their part");
    require(life.is_present() || life.wakes == never, "someone who is absent is due to wake");
}

void check_person(const World& world, PersonId who) {
    const Person& person = world.people.persons[who.index];
    require(!person.post || person.post_slot.index < world.places.slots.size(), "a post has no slot");
}

void check_rolls(const People& people) {
    std::vector<PersonId> gone = people.departed;
    gone.insert(gone.end(), people.vacant.begin(), people.vacant.end());
    const auto are_all = [&](const std::vector<PersonId>& roll, Control control) {
        return are_distinct(roll) && std::all_of(roll.begin(), roll.end(), [&](PersonId who) {
                   return people.lives[who.index].control == control;
               });
    };
    require(are_all(gone, Control::gone), "someone is both gone and not");
    require(are_all(people.players, Control::player), "a player is not one");
}

void check_people(const World& world) {
    const People& people = world.people;
    const std::size_t size = people.size();
    require(size <= most_people && people.names.size() == size && people.lives.size() == size &&
                people.diaries.size() == size && world.tiers.marks_m.size() == size,
            "the tables of people are of different lengths");
    std::vector<PersonId> next_kin;
    next_kin.reserve(size);
    for (PersonId who(0); who.index < size; ++who.index) {
        check_person(world, who);
        check_life(world, who);
        next_kin.push_back(people.persons[who.index].next_kin);
    }
    require(are_distinct(std::move(next_kin)), "a household is not a ring");
    require(std::all_of(people.gauges.begin(), people.gauges.end(),
                        [](float value) { return std::isfinite(value); }),
            "a need or a property is infinite");
    check_rolls(people);
}

void check_tiers(const World& world) {
    const Tiers& tiers = world.tiers;
    std::array<std::uint32_t, tier_count> counts{};
    for (const Life& life : world.people.lives)
        counts[life.tier] += life.is_present();
    require(counts == tiers.counts, "the tiers are miscounted");
    require(tiers.cursor <= world.people.size(), "the sweep has passed the last person");
    require(tiers.skips_until == 0 || tiers.skips_until > world.now, "time is being skipped into the past");
    require(!tiers.is_abridged || tiers.skips_until != 0, "days are abridged without end");
}

void check_direction(const World& world) {
    const Direction& direction = world.direction;
    const auto& parts = direction.parts;
    require(std::adjacent_find(parts.begin(), parts.end(),
                               [](const Part& a, const Part& b) { return a.who >= b.who; }) == parts.end(),
            "the people whom the game has singled out are out of order");
    for (const Part& part : parts)
        if (part.suspended.action)
            check_task(part.suspended, world.places);
    for (const Variable& variable : direction.variables)
        require(!variable.changes.empty(), "a variable has no value");
    Tick earlier = 0;
    for (const ClockSetting& setting : direction.clock)
        require(std::exchange(earlier, setting.tick) <= setting.tick && setting.tick <= world.now,
                "the clock's settings are out of order");
}

void check_bodies(const World& world) {
    const std::vector<Life>& lives = world.people.lives;
    const Recycled<OwnedBody> bodies = world.crowd->owners();
    for (const auto& [body, owner] : bodies) {
        require(owner < lives.size() && lives[owner].body == body, "a body is nobody's");
        require(!world.crowd->is_walking(body) || !world.people.diaries[owner].empty(),
                "a walk is in no diary");
    }
    const auto has_body = [](const Life& life) { return static_cast<bool>(life.body); };
    require(std::count_if(lives.begin(), lives.end(), has_body) == std::ssize(bodies),
            "someone's body is missing");
}

} // namespace

void check_tables(const World& world) {
    require(world.now >= 0 && world.now <= last_tick, "the tick is out of range");
    require(world.facts.ring.size() <= world.facts.recorded, "there are more facts than were recorded");
    require(std::ranges::is_sorted(world.agenda.engagements, {}, &Engagement::who),
            "the appointments are out of order");
    check_places(world);
    check_people(world);
    check_tiers(world);
    check_direction(world);
}

void check_ground(World& world, const Restoring& restoring) {
    const auto check_point = [&](const NavPoint& point) {
        require(world.mesh().holds(point.polygon), "a point is not on the navmesh");
    };
    std::for_each(world.places.sites.begin(), world.places.sites.end(), check_point);
    std::for_each(world.places.spots.begin(), world.places.spots.end(), check_point);
    for (const Opened& opened : world.places.opened)
        for (const Station& station : opened.stations)
            check_point(station.at);
    for (const Part& part : world.direction.parts)
        if (part.goal)
            check_point(*part.goal);
    restoring.for_each<Task>([&](const Task& task) {
        if (task.origin.polygon)
            check_point(task.origin);
    });
    if (const std::optional<std::string> fault = world.crowd->restore())
        throw UnsoundState(*fault);
    check_bodies(world);
}

} // namespace kith
