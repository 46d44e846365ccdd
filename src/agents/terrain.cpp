#include "agents/terrain.hpp"

#include "agents/teams.hpp"
#include "world/life/whereabouts.hpp"
#include "world/state/doors.hpp"

#include <algorithm>

namespace kith::agents {

using namespace behaviour;

namespace {

class KnownGround final : public Terrain {
public:
    KnownGround(const Agency& agency, const Member& member, std::uint32_t& work)
        : agency_(agency), world_(agency.world), member_(member),
          map_(*world_.maps[member.rule->profile.value_or(world_.rules.profile)]),
          here_(position_of(world_, member.agent->who)), work_(work) {
        if (const std::optional<NavPoint> footing = snapped(here_))
            island_ = map_.mesh().island_of(footing->polygon);
    }

    std::optional<Point> point_named(std::string_view name) const override {
        const std::optional<std::uint16_t> key = member_.rule->program.keys.find(name);
        if (!key)
            return here_;
        const Spot& spot = member_.spot_of(*key);
        return spot.is_known ? std::optional(spot.position) : std::nullopt;
    }

    std::optional<Point> ground_near(const Point& point) const override {
        const std::optional<NavPoint> found = snapped(point);
        return found ? std::optional(found->position) : std::nullopt;
    }

    std::optional<Point> cover_near(const Point& point, double reach_m) const override {
        constexpr float clearance_m = 0.1F;
        const std::optional<NavPoint> from = snapped(point);
        Wall wall;
        if (!from || map_.mesh().walls_near(*from, static_cast<float>(reach_m), {&wall, 1}) == 0)
            return std::nullopt;
        const Vec2 along = wall.to - wall.from;
        const Vec2 foot = wall.from + along * std::clamp(-glm::dot(wall.from, along) /
                                                             std::max(glm::dot(along, along), 1e-6F),
                                                         0.0F, 1.0F);
        return map_.mesh()
            .slide(*from, foot * std::max(1 - clearance_m / std::max(glm::length(foot), clearance_m), 0.0F))
            .position;
    }

    std::vector<Candidate> things_near(const Point& point, const QuerySpec& query) const override {
        // A place is known by its door, and may reach this far behind that.
        constexpr double deepest_m = 100;
        constexpr std::size_t places_a_unit = 200;
        const Places& places = world_.places;
        const bool wants_doors = query.generator == Generator::doors;
        const std::vector<std::string_view> kinds =
            wants_doors ? names_of(world_.pack.places) : names_of(world_.pack.objects);
        const auto kind = static_cast<std::size_t>(std::ranges::find(kinds, query.kind.text) - kinds.begin());
        std::vector<Candidate> found;
        const auto consider = [&](ObjectId id, std::size_t its_kind) {
            const Point& site = places.site_of(id).position;
            if ((query.kind.empty() || its_kind == kind) && glm::distance(site, point) <= query.radius_m)
                found.push_back({site, places.handle_of(id)});
        };
        bool is_any_near = !places.anchors.empty();
        for (PlaceId id(0); id.index < places.places.size(); ++id.index) {
            const Place& place = places[id];
            if (place.venue != id || glm::distance(place.position, point) > query.radius_m + deepest_m)
                continue;
            is_any_near = is_any_near || !place.is_sealed;
            if (wants_doors)
                consider(place.door, place.kind.index);
        }
        work_ += places.places.size() / places_a_unit;
        if (wants_doors || !is_any_near)
            return found;
        for (ObjectId id(0); id.index < places.objects.size(); ++id.index)
            if (const Object& object = places[id]; object.kind && !object.is_hidden)
                consider(id, object.kind.index);
        work_ += places.objects.size() / places_a_unit;
        return found;
    }

    bool is_in_sight(const Point& from, const Point& to) const override {
        return world_.is_in_sight(from, to);
    }

    std::optional<double> walk_m(const Point& from, const Point& to) const override {
        const std::optional<NavPoint> start = snapped(from);
        const Route route = start ? map_.find(*start, to, keys_of(world_, member_.agent->who)) : Route();
        return route.status == RouteStatus::complete ? std::optional(route.cost_m()) : std::nullopt;
    }

    float threat_at(const Point& point) const override {
        const std::optional<std::size_t> group = member_.rule->group;
        return group ? agents::threat_at(*member_.team, *agency_.rules.groups[*group].spec, point, world_.now)
                     : 0;
    }

private:
    std::optional<NavPoint> snapped(const Point& point) const {
        return map_.mesh().is_loaded(point) ? map_.mesh().snap(point, island_) : std::nullopt;
    }

    const Agency& agency_;
    const World& world_;
    const Member& member_;
    const RouteMap& map_;
    Point here_;
    IslandId island_;
    std::uint32_t& work_;
};

} // namespace

Spot find_point(Agency& agency, const Member& member, const Entry<QuerySpec>& query, std::uint64_t occasion,
                std::uint32_t& work) {
    constexpr std::size_t most_kept = 64;
    const World& world = agency.world;
    const PersonId who = member.agent->who;
    Survey survey{world.people.handle_of(who), world.now, query.name.text,
                  run_query(query.value, KnownGround(agency, member, work),
                            Random(world.seed, who.index, "query", occasion), work)};
    const bool has_any = !survey.points.empty() && survey.points.front().refused_by.empty();
    const Spot best =
        has_any ? Spot::at(survey.points.front().position, survey.points.front().object) : Spot();
    std::erase_if(agency.surveys, [&](const Survey& old) { return old.person == survey.person; });
    if (agency.surveys.size() == most_kept)
        agency.surveys.pop_front();
    agency.surveys.push_back(std::move(survey));
    return best;
}

} // namespace kith::agents
