#include "world/ways/parting.hpp"

#include "world/life/acting.hpp"
#include "world/state/doors.hpp"

namespace kith {
namespace {

IslandId patch_under(const World& world, const NavPoint& point) {
    return world.mesh().patch_of(point.polygon);
}

bool are_parted(const World& world, PersonId who, IslandId from, IslandId to) {
    return from != to && !world.links().join(from, to, keys_of(world, who));
}

/// Counts the legs of an itinerary from the first that has yet to begin, and has no way.
template <class PatchOf>
std::size_t count_legs_past_cut(const World& world, PersonId who, const PatchOf& patch_of) {
    const Life& life = world.people.lives[who.index];
    if (life.legs_ahead == 0)
        return 0;
    const Task& task = life.task;
    const std::span ahead = std::span(world.people.diaries[who.index]).last(life.legs_ahead);
    IslandId here =
        task.origin.polygon && !task.is_travelling ? patch_under(world, task.origin) : patch_of(task.object);
    for (std::size_t i = 0; i < ahead.size(); ++i) {
        if (ahead[i].travel_s == Leg::no_way)
            continue;
        const IslandId from = std::exchange(here, patch_of(ahead[i].object));
        if (ahead[i].begins() > world.now && are_parted(world, who, from, here))
            return ahead.size() - i;
    }
    return 0;
}

} // namespace

std::vector<PersonId> find_the_cut_off(const World& world, const Jobs& jobs) {
    constexpr std::size_t people_a_chunk = 4096;
    std::vector<IslandId> patches;
    patches.reserve(world.places.objects.size());
    for (const Object& object : world.places.objects)
        patches.push_back(patch_under(world, world.places.sites[object.site.index]));
    const auto patch_of = [&](ObjectId object) { return patches[object.index]; };
    const auto is_cut = [&](PersonId who) {
        const Life& life = world.people.lives[who.index];
        if (life.body || !life.is_present())
            return false;
        return count_legs_past_cut(world, who, patch_of) > 0 ||
               is_trip_cut(world, who, presence_of(world, who));
    };

    std::vector<std::vector<PersonId>> found(Jobs::chunk_count(world.people.size(), people_a_chunk));
    jobs.for_chunks(world.people.size(), people_a_chunk,
                    [&](std::size_t chunk, std::size_t begin, std::size_t end) {
                        for (PersonId who(begin); who.index < end; ++who.index)
                            if (is_cut(who))
                                found[chunk].push_back(who);
                    });
    std::vector<PersonId> all;
    for (const std::vector<PersonId>& some : found)
        all.insert(all.end(), some.begin(), some.end());
    return all;
}

bool is_trip_cut(const World& world, PersonId who, const Presence& trip) {
    if (!trip.is_travelling)
        return false;
    const IslandId from =
        patch_under(world, trip.origin != nullptr ? *trip.origin : world.places.site_of(trip.from));
    const Part* part = world.direction.find(who);
    return are_parted(world, who, from, patch_under(world, world.places.site_of(trip.object))) ||
           (part != nullptr && part->goal && are_parted(world, who, from, patch_under(world, *part->goal)));
}

void end_plans_at_cut(World& world, PersonId who) {
    const std::size_t dropped = count_legs_past_cut(
        world, who, [&](ObjectId object) { return patch_under(world, world.places.site_of(object)); });
    if (dropped == 0)
        return;
    std::vector<Leg>& diary = world.people.diaries[who.index];
    const Tick ends = diary[diary.size() - dropped].begins();
    diary.resize(diary.size() - dropped);
    world.people.lives[who.index].legs_ahead -= static_cast<std::uint16_t>(dropped);
    wake_at(world, who, ends);
}

} // namespace kith
