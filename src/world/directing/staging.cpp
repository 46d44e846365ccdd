#include "world/directing/staging.hpp"

#include "world/life/acting.hpp"
#include "world/life/orders.hpp"
#include "world/life/senses.hpp"
#include "world/life/tasks.hpp"
#include "world/life/tiering.hpp"
#include "world/life/whereabouts.hpp"

namespace kith {

Mark find_mark(const Whereabouts& where, Control control, Lookup& find, const World& world) {
    const Places& places = world.places;
    if (where.position.has_value() == where.place.has_value())
        find.fail(Outcome::malformed, "the command does not say where; give either 'position' or 'place'");
    const PlaceId place = where.place ? find.place(*where.place) : PlaceId();
    if (find.failure())
        return {};
    if (place && (places[place].venue == place || places[places[place].venue].is_sealed))
        return {places.site_of(places[place].door), places[place].door};

    Mark mark{find.ground(where.position ? *where.position : places[place].position)};
    if (find.failure())
        return {};
    mark.near = world.adverts.nearest_object(mark.at, world.mesh());
    if (!mark.near && control == Control::player && !places.places.empty())
        mark.near = places.places.front().door;
    if (!mark.near)
        find.fail(Outcome::refused,
                  "no place can be reached from there; give a point on the ground that the places are on");
    return mark;
}

PlaceId nearest_venue(const World& world, const NavPoint& point,
                      const std::function<double(PlaceId)>& handicap_m) {
    const IslandId island = world.mesh().island_of(point.polygon);
    PlaceId nearest;
    double least_m = ruled_out;
    for (PlaceId id(0); id.index < world.places.places.size(); ++id.index) {
        if (world.places[id].venue != id)
            continue;
        const NavPoint& door = world.places.site_of(world.places[id].door);
        const double apart_m = glm::distance(door.position, point.position);
        if (apart_m >= least_m || world.mesh().island_of(door.polygon) != island)
            continue;
        if (const double counted_m = apart_m + handicap_m(id); counted_m < least_m) {
            nearest = id;
            least_m = counted_m;
        }
    }
    return nearest;
}

void set_down(World& world, PersonId who, const Mark& mark, Outbox& outbox) {
    break_off_behaviour(world, who, outbox);
    end_order(world, who, false);
    Situation self = settle(world, who, outbox);
    change_task(self, std::nullopt, mark.near);
    self.life.task.origin = mark.at;
    self.life.tier = itinerary_tier;
    fit_body(world, self, mark.at);
    commit_and_rouse(world, self);
}

bool resume(World& world, Situation& self, const Task& task) {
    if (!task.action || task.companion || task.duration <= 0 || world.now >= task.deadline ||
        is_barred(world, world.places[task.object].place, self.who))
        return false;
    SlotId slot = task.slot;
    if (slot && !world.places.slots[slot.index].is_free_for(self.who, world.now)) {
        slot = free_slot(world, {&task.object, 1}, self.who, self.who.index, world.now).second;
        if (!slot)
            return false;
    }
    self.life.interrupted = {task.commitment, task.duration, world.now, task.is_paid_for};
    const Offer offer{.object = task.object, .slot = slot, .refusal = Refusal::none};
    return start(world, self, Intent{task.action, offer, task.commitment, true},
                 object_near(world, self.who));
}

void go_back_to_task(World& world, PersonId who, Outbox& outbox) {
    if (world.people.lives[who.index].control == Control::behaviour)
        return break_off_behaviour(world, who, outbox);
    Situation self = settle(world, who, outbox);
    Task rest = self.life.task;
    rest.duration = rest.time_left(world.now);
    if (resume(world, self, rest))
        return;
    end_order(world, who, false);
    start(world, self, std::nullopt, object_near(world, who));
    wake_at(world, who, world.now + 1);
}

} // namespace kith
