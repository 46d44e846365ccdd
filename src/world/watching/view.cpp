/// Who and what is in a window on the level. Answers are rows of whole numbers, since a map asks for them
/// many times a second; docs/inspector.md lists the columns.
#include "world/life/whereabouts.hpp"
#include "world/watching/reading.hpp"
#include "world/watching/watching.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kith {
namespace {

constexpr std::size_t most_rows = 4000;

class Rows {
public:
    void add(std::initializer_list<std::int64_t> cells) { add(std::span(cells.begin(), cells.size())); }
    void add(std::span<const std::int64_t> cells) {
        if (++count_ > most_rows)
            return;
        text_ += count_ > 1 ? "," : "";
        for (char lead = '['; const std::int64_t cell : cells) {
            const fmt::format_int digits(cell);
            (text_ += std::exchange(lead, ',')).append(digits.data(), digits.size());
        }
        text_ += ']';
    }

    /// Adds each key once, with how often it occurs.
    template <std::size_t size>
    static Rows tally(std::vector<std::array<std::int64_t, size>> keys) {
        std::sort(keys.begin(), keys.end());
        Rows rows;
        for (auto first = keys.begin(); first != keys.end();) {
            const auto last = std::find_if(first, keys.end(), [&](const auto& key) { return key != *first; });
            std::array<std::int64_t, size + 1> row{};
            *std::copy(first->begin(), first->end(), row.begin()) = last - first;
            rows.add(row);
            first = last;
        }
        return rows;
    }

    std::string list() const { return '[' + text_ + ']'; }
    Reply reply(std::string_view more = {}) const {
        return {Outcome::done, fmt::format(R"({{"count":{},"rows":[{}]{}}})", count_, text_, more)};
    }

private:
    std::string text_;
    std::size_t count_ = 0;
};

std::int64_t centimetres(double metres) {
    return std::llround(metres * 100);
}

void add_person(Rows& rows, const World& world, PersonId who, const Presence& presence, const Point& at) {
    const Life& life = world.people.lives[who.index];
    const Vec2 facing = life.body ? world.crowd->facing(life.body) : Vec2();
    const bool is_hidden = !life.body && !presence.is_travelling && world.places[presence.object].is_hidden;
    const bool is_placed = life.body || presence.is_travelling || presence.origin != nullptr ||
                           world.places.spot_of(presence.object, presence.slot) != nullptr;
    rows.add({static_cast<std::int64_t>(world.people.handle_of(who)), centimetres(at.x), centimetres(at.y),
              centimetres(at.z), centimetres(facing.x), centimetres(facing.y),
              presence.action ? presence.action.index : -1, life.tier,
              (presence.is_travelling ? 1 : 0) | (life.control == Control::player ? 2 : 0) |
                  (is_hidden ? 4 : 0) | (is_placed ? 0 : 8)});
}

Reply steered_in(const World& world, const Window& window) {
    Rows rows;
    for (const auto& [body, owner] : world.crowd->owners())
        if (const Point at = world.crowd->position_at(body, world.now); window.holds(at))
            add_person(rows, world, PersonId(owner), presence_of(world, PersonId(owner)), at);
    return rows.reply();
}

std::pair<const Point&, const Point&> ends_of(const World& world, const Presence& trip) {
    return {trip.origin != nullptr ? trip.origin->position : world.places.site_of(trip.from).position,
            world.places.site_of(trip.object).position};
}

/// Finding a traveller is dear. One who is so far along can be only so far from each end, unless the way is
/// a long one round.
bool might_pass_through(const World& world, const Presence& trip, const Window& window) {
    constexpr double winding = 1.6;
    constexpr double detour_m = 40;
    const auto [from, to] = ends_of(world, trip);
    const double length_m = winding * glm::distance(from, to) + detour_m;
    return window.distance_to(from) <= length_m * trip.share &&
           window.distance_to(to) <= length_m * (1 - trip.share);
}

Reply unsteered_in(const World& world, const Window& window, const Sample& sample) {
    Rows rows;
    std::vector<std::array<std::int64_t, 1>> indoors;
    sample.for_each(world.people, [&](PersonId who) {
        if (world.people.lives[who.index].body)
            return;
        const Presence presence = presence_of(world, who);
        if (presence.is_travelling && !might_pass_through(world, presence, window))
            return;
        const Point at = rough_position_of(world, who, presence);
        if (!window.holds(at))
            return;
        if (const Object& object = world.places[presence.object]; object.is_hidden && !presence.is_travelling)
            indoors.push_back({object.venue.index});
        else
            add_person(rows, world, who, presence, at);
    });
    return rows.reply(R"(,"indoors":)" + Rows::tally(std::move(indoors)).list());
}

Reply sightings_of(const World& world, std::span<const PersonId> people) {
    Rows rows;
    for (const PersonId who : people) {
        const BodyId body = world.people.lives[who.index].body;
        const Presence presence = presence_of(world, who);
        add_person(rows, world, who, presence,
                   body ? world.crowd->position_at(body, world.now)
                        : rough_position_of(world, who, presence));
    }
    return rows.reply();
}

Reply density_in(const World& world, const Window& window, double cell_m, const Sample& sample) {
    std::vector<std::array<std::int64_t, 2>> cells;
    std::vector<std::uint32_t> activities(world.rules.activities.size());
    sample.for_each(world.people, [&](PersonId who) {
        const BodyId body = world.people.lives[who.index].body;
        const Presence presence = presence_of(world, who);
        Point at =
            body ? world.crowd->location(body).position : world.places.site_of(presence.object).position;
        if (!body && presence.is_travelling)
            at = glm::mix(ends_of(world, presence).first, at, static_cast<double>(presence.share));
        if (!window.holds(at))
            return;
        cells.push_back({std::llround(at.x / cell_m), std::llround(at.z / cell_m)});
        ++activities[(presence.is_travelling ? travelling
                      : presence.action      ? world.rules[presence.action].activity
                                             : idling)
                         .index];
    });
    return Rows::tally(std::move(cells))
        .reply(fmt::format(R"(,"activities":[{}])", fmt::join(activities, ",")));
}

Reply objects_in(const World& world, const Window& window) {
    const Places& places = world.places;
    Rows rows;
    std::vector<std::int64_t> row;
    for (ObjectId id(0); id.index < places.objects.size(); ++id.index) {
        const Object& object = places[id];
        if (object.is_hidden || !object.kind || !window.holds(places.site_of(id).position))
            continue;
        const Point& at = places.site_of(id).position;
        row = {static_cast<std::int64_t>(places.handle_of(id)),
               centimetres(at.x),
               centimetres(at.y),
               centimetres(at.z),
               object.kind.index,
               object.place.index,
               object.slot_count};
        for (const Reservation& slot :
             std::span(places.slots).subspan(object.first_slot.index, object.slot_count))
            if (world.now <= slot.expires && world.people.lives[slot.holder.index].is_present())
                row.push_back(static_cast<std::int64_t>(world.people.handle_of(slot.holder)));
        rows.add(row);
    }
    return rows.reply();
}

} // namespace

void add_view_queries(std::vector<QueryPath>& queries, const World& world) {
    queries.insert(
        queries.end(),
        {
            reading_query(
                "view/{box}",
                "The steered people in a box `x0,z0,x1,z1`, as [rows](inspector.md#what-is-in-view).",
                [&](PathReader& path) { return steered_in(world, path.window()); }),
            reading_query("view/{box}/{part}/{parts}",
                          "The rest, from one of so many parts of the population.",
                          [&](PathReader& path) {
                              const Window window = path.window();
                              return unsteered_in(world, window, path.sample());
                          }),
            reading_query("sightings/{ids}", "The same rows for certain people, wherever they are.",
                          [&](PathReader& path) { return sightings_of(world, path.people(world)); }),
            reading_query("density/{box}/{cell}/{part}/{parts}",
                          "How many of that part are in each square cell of the box.",
                          [&](PathReader& path) {
                              const Window window = path.window();
                              const double cell_m = path.number("cell's size", 0.01, farthest_m);
                              return density_in(world, window, cell_m, path.sample());
                          }),
            reading_query("objects/{box}", "The objects in a box, with who holds their slots.",
                          [&](PathReader& path) { return objects_in(world, path.window()); }),
        });
}

} // namespace kith
