#include "world/place_reports.hpp"

#include "content/bind.hpp"
#include "world/commands.hpp"
#include "world/life/whereabouts.hpp"
#include "world/lookup.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

namespace kith {
namespace {

struct PlaceLine {
    PlaceId id;
    std::string name;
    std::optional<std::string> kind;
    Point door{};
    std::uint32_t capacity = 0;
    bool is_sealed = false;
};

template <class Report>
void describe_line(Fields<Report>& fields) {
    fields.add("id", &PlaceLine::id, "Its number.");
    fields.add("name", &PlaceLine::name, "Its name.");
    fields.add("kind", &PlaceLine::kind, "Its kind.");
    fields.add("door", &PlaceLine::door, "Where people arrive.").unit("m");
    fields.add("capacity", &PlaceLine::capacity, "The occupants that it is furnished for.");
    fields.add("sealed", &PlaceLine::is_sealed, "Whether it has no inside to walk in.");
}

void describe(Fields<PlaceLine>& fields) {
    describe_line(fields);
}

struct ObjectLine {
    Handle id = no_handle;
    std::string kind;
    Point position{};
    std::uint32_t slots = 0;
    std::vector<Handle> holders;
};

void describe(Fields<ObjectLine>& fields) {
    fields.add("id", &ObjectLine::id, "What commands and tickets know it by.");
    fields.add("kind", &ObjectLine::kind, "Its kind.");
    fields.add("position", &ObjectLine::position, "Where it is used from.").unit("m");
    fields.add("slots", &ObjectLine::slots, "How many can use it.");
    fields.add("holders", &ObjectLine::holders, "Who has a slot reserved.");
}

struct PlaceReport : PlaceLine {
    bool is_open = false;
    std::vector<std::string> residents;
    std::vector<std::string> workers;
    std::vector<std::string> present;
    Table<Amount> goods;
    std::vector<ObjectLine> objects;
};

void describe(Fields<PlaceReport>& fields) {
    describe_line(fields);
    fields.add("open", &PlaceReport::is_open, "Whether the public may come in now.");
    fields.add("residents", &PlaceReport::residents, "Who lives there.");
    fields.add("workers", &PlaceReport::workers, "Who works there.");
    fields.add("present", &PlaceReport::present, "Who is there now.");
    fields.add("goods", &PlaceReport::goods, "What its building holds.");
    fields.add("objects", &PlaceReport::objects, "What is in it.");
}

PlaceLine line_of(const World& world, PlaceId id) {
    const Place& place = world.places[id];
    return {id,
            world.places.name_of(id),
            place.kind ? std::optional(world.pack.places[place.kind.index].name.text) : std::nullopt,
            place.position,
            place.capacity,
            place.is_sealed};
}

struct Venues {
    std::vector<PlaceLine> places;
};

void describe(Fields<Venues>& fields) {
    fields.add("places", &Venues::places, "Buildings and grounds, without their rooms.");
}

Reply places_reply(const World& world) {
    Venues venues;
    for (PlaceId id(0); id.index < world.places.places.size(); ++id.index)
        if (world.places[id].venue == id)
            venues.places.push_back(line_of(world, id));
    return Reply::of(std::move(venues));
}

Reply place_reply(const World& world, std::string_view name) {
    Lookup find(world);
    const PlaceId id = find.place(name);
    if (find.failure())
        return *find.failure();
    const Places& places = world.places;
    const auto holds = [&](PlaceId inner) { return inner == id || places[inner].venue == id; };
    const PlaceKind& kind = world.rules[places[id].kind];

    PlaceReport report{line_of(world, id),
                       kind.is_public && kind.is_open(static_cast<int>(
                                             world.rules.clock.minute_at(world.now) % minutes_per_day))};
    for (PersonId who(0); who.index < world.people.size(); ++who.index) {
        const Person& person = world.people.persons[who.index];
        const Life& life = world.people.lives[who.index];
        if (!life.is_present())
            continue;
        if (holds(person.home) && life.control != Control::player)
            report.residents.push_back(world.people.names[who.index]);
        if (person.post && holds(places[person.post].place))
            report.workers.push_back(world.people.names[who.index]);
        if (const Presence presence = presence_of(world, who);
            !presence.is_travelling && holds(places[presence.object].place))
            report.present.push_back(world.people.names[who.index]);
    }
    for (GoodId good(0); good.index < world.pack.goods.size(); ++good.index)
        report.goods.push_back(
            {world.pack.goods[good.index].name,
             world.ledger.balance({Account::Holder::place, places[id].venue.index}, good)});
    for (ObjectId at(0); at.index < places.objects.size(); ++at.index) {
        const Object& object = places[at];
        if (!object.kind || !holds(object.place))
            continue;
        report.objects.push_back({places.handle_of(at), world.pack.objects[object.kind.index].name.text,
                                  places.sites[object.site.index].position, object.slot_count});
        for (const Reservation& slot :
             std::span(places.slots).subspan(object.first_slot.index, object.slot_count))
            if (world.now <= slot.expires && world.people.lives[slot.holder.index].is_present())
                report.objects.back().holders.push_back(world.people.handle_of(slot.holder));
    }
    return Reply::of(std::move(report));
}

struct RouteLink {
    std::uint32_t point = 0;
    std::string name;
    std::string kind;
    float seconds = 0;
};

void describe(Fields<RouteLink>& fields) {
    fields.add("point", &RouteLink::point, "It runs from this one, counted from 0, to the next.");
    fields.add("name", &RouteLink::name, "The link's.");
    fields.add("kind", &RouteLink::kind, "Such as `jump` or `ladder`.");
    fields.add("seconds", &RouteLink::seconds, "How long it takes.").unit("s");
}

struct RouteReport {
    RouteStatus status = RouteStatus::unreachable;
    double length_m = 0;
    std::vector<Point> points;
    std::vector<RouteLink> links;
};

void describe(Fields<RouteReport>& fields) {
    fields.add("status", &RouteReport::status, "Whether it reaches the goal.");
    fields.add("length", &RouteReport::length_m, "Along its points.").unit("m");
    fields.add("points", &RouteReport::points, "The start, each corner, and the end.").unit("m");
    fields.add("links", &RouteReport::links, "Those that it takes.");
}

std::optional<Point> read_point(std::string_view text) {
    Point point{};
    const char* at = text.data();
    const char* const end = at + text.size();
    for (int axis = 0; axis < 3; ++axis) {
        const auto [next, error] = std::from_chars(at, end, point[axis]);
        if (error != std::errc() || !(std::abs(point[axis]) <= farthest_m) ||
            (axis < 2 ? next == end || *next != ',' : next != end))
            return std::nullopt;
        at = axis < 2 ? next + 1 : next;
    }
    return point;
}

Reply route_reply(const World& world, std::span<const std::string> arguments) {
    Lookup find(world);
    const std::size_t profile = arguments.size() > 2
                                    ? find.among(arguments[2], names_of(world.pack.profiles), "profile")
                                    : world.rules.profile;
    if (find.failure())
        return *find.failure();
    const std::optional<Point> from = read_point(arguments[0]);
    const std::optional<Point> to = read_point(arguments[1]);
    if (!from || !to)
        return {Outcome::malformed, fmt::format("'{}' is not a point; write x,y,z, each within a billion",
                                                arguments[from ? 1 : 0])};

    const Route route = world.maps[profile]->find(world.frame.point_in(*from), world.frame.point_in(*to));
    RouteReport report{route.status, route.length_m};
    for (const NavPoint& point : route.points)
        report.points.push_back(point.position);
    for (const Crossing& crossing : route.crossings) {
        const WayLink& link = world.ways.laid.links[crossing.link];
        report.links.push_back({crossing.point, link.name, link.kind, crossing.seconds});
    }
    return Reply::of(std::move(report));
}

} // namespace

std::vector<QueryPath> place_queries(const World& world) {
    using Arguments = std::span<const std::string>;
    const auto route = [&world](Arguments arguments) { return route_reply(world, arguments); };
    return {
        {"places", "Every building and ground.", [&world](Arguments) { return places_reply(world); }},
        {"places/{place}", "A place's people, goods and objects, by name or number.",
         [&world](Arguments arguments) { return place_reply(world, arguments[0]); }},
        {"places/{place}/{room}", "The same for one of its rooms.",
         [&world](Arguments arguments) { return place_reply(world, arguments[0] + '/' + arguments[1]); }},
        plain_query("level",
                    "The level's geometry, as it was imported or generated, in Kith's own axes and metres.",
                    [&world] { return to_json(world.level); }),
        {"route/{from}/{to}", "The way between two points, each written `x,y,z`.", route},
        {"route/{from}/{to}/{profile}", "The same for another size of body.", route},
    };
}

} // namespace kith
