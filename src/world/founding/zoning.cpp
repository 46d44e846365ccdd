#include "world/founding/zoning.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace kith {
namespace {

class Zoning {
public:
    Zoning(Survey& survey, const World& world, std::uint32_t population, Diagnostics& diagnostics)
        : survey_(survey), world_(world), kinds_(world.pack.places), population_(population),
          diagnostics_(diagnostics) {}

    void run() {
        const std::vector<Place>& places = survey_.places.places;
        const bool is_authored = std::any_of(
            places.begin(), places.end(), [](const Place& place) { return static_cast<bool>(place.kind); });
        for (PlaceId id(0); id.index < places.size(); ++id.index)
            measure(id);
        if (world_.pack.furnish) {
            deal_buildings();
            for (PlaceKindId kind(0); kind.index < kinds_.size(); ++kind.index) {
                const bool is_home = spec_of(kind).is_home;
                if (wanted(kind) > 0 && held(kind) == 0 && (is_home || !is_authored))
                    scatter(kind);
                if (!is_home)
                    stretch(kind);
            }
        }
        name_places();
    }

private:
    const PlaceKindSpec& spec_of(PlaceKindId kind) const { return kinds_[kind.index].value; }
    double wanted(PlaceKindId kind) const {
        return std::ceil(static_cast<double>(spec_of(kind).share) * population_);
    }

    /// One kind of home is as good as another.
    double held(PlaceKindId kind) const {
        double total = 0;
        for (const Place& place : survey_.places.places)
            if (place.kind == kind || (place.kind && spec_of(kind).is_home && spec_of(place.kind).is_home))
                total += place.capacity;
        return total;
    }

    void measure(PlaceId id) {
        Place& place = survey_.places.places[id.index];
        const Plot& plot = survey_.plots[id.index];
        if (plot.has_capacity || !place.kind || place.venue != id)
            return;
        place.capacity = 0;
        for (const auto& [kind, per_occupant] : world_.rules[place.kind].furniture)
            if (spec_of(place.kind).is_home && per_occupant >= 1)
                place.capacity = std::max(place.capacity, slots_like(plot, kind, world_.rules));
        if (place.capacity == 0)
            place.capacity = static_cast<std::uint32_t>(
                std::clamp<double>(plot.floor_area_m2 / spec_of(place.kind).area_m2, 1, most_people));
    }

    /// Each building without a kind goes to the indoor kind that has least of its share. Homes count as a
    /// little short from the start, and so get the first.
    void deal_buildings() {
        std::vector<double> holding;
        for (PlaceKindId kind(0); kind.index < kinds_.size(); ++kind.index)
            holding.push_back(held(kind) - spec_of(kind).is_home);
        std::vector<std::size_t> dealt(kinds_.size());
        for (const PlaceId id : survey_.venues_of({})) {
            if (survey_.plots[id.index].outline.empty())
                continue;
            PlaceKindId neediest;
            for (PlaceKindId kind(0); kind.index < kinds_.size(); ++kind.index)
                if (wanted(kind) > 0 && !spec_of(kind).is_outdoors &&
                    (!neediest ||
                     holding[kind.index] / wanted(kind) < holding[neediest.index] / wanted(neediest)))
                    neediest = kind;
            if (!neediest)
                return;
            survey_.places.places[id.index].kind = neediest;
            measure(id);
            holding[neediest.index] += survey_.places[id].capacity;
            ++dealt[neediest.index];
        }
        for (Place& place : survey_.places.places)
            place.kind = survey_.places[place.venue].kind;
        for (std::size_t kind = 0; kind < kinds_.size(); ++kind)
            if (dealt[kind] > 0)
                diagnostics_.note(survey_.where,
                                  fmt::format("took {} of the buildings with no kind to be '{}'", dealt[kind],
                                              kinds_[kind].name.text));
    }

    /// The best of a few tries at standing clear of other places.
    NavPoint find_ground(Random& random) const {
        constexpr int tries = 6;
        NavPoint best;
        double best_square = -1;
        for (int i = 0; i < tries; ++i) {
            const NavPoint point = world_.mesh().random_point(survey_.main_island, random.bits());
            double square = std::numeric_limits<double>::infinity();
            for (const Place& place : survey_.places.places)
                square = std::min(square,
                                  glm::dot(place.position - point.position, place.position - point.position));
            if (square > best_square) {
                best = point;
                best_square = square;
            }
        }
        return best;
    }

    void scatter(PlaceKindId kind) {
        constexpr double most = 200;
        constexpr double half_width_m = 3;
        constexpr double ground_each_m2 = 100;
        const double ground_m2 = world_.mesh().island_areas_m2()[survey_.main_island.index];
        const double room_for =
            std::max(1.0, ground_m2 * std::min(spec_of(kind).share, 1.0F) / ground_each_m2);
        const auto count = static_cast<std::uint32_t>(
            std::min({std::ceil(wanted(kind) / spec_of(kind).size), room_for, most}));
        const auto capacity = static_cast<std::uint32_t>(std::ceil(wanted(kind) / count));
        Random random(world_.seed, kind.index, "scatter");
        for (std::uint32_t i = 0; i < count; ++i) {
            const NavPoint door = find_ground(random);
            const Point2 centre = from_above(door.position);
            survey_.add({.kind = kind, .capacity = capacity},
                        {.outline = rectangle(centre - half_width_m, centre + half_width_m),
                         .door = door,
                         .is_added = true});
        }
        diagnostics_.note(survey_.where,
                          fmt::format("added {} '{}' on open ground, for {} people{}", count,
                                      kinds_[kind.index].name.text, capacity, count > 1 ? " each" : ""));
    }

    /// Sealed places have no walls to outgrow, so they take up any shortfall of their kind.
    void stretch(PlaceKindId kind) {
        double sealed = 0;
        const std::vector<PlaceId> venues = survey_.venues_of(kind);
        for (const PlaceId id : venues)
            sealed += survey_.places[id].is_sealed ? survey_.places[id].capacity : 0;
        const double lacking = wanted(kind) - held(kind);
        if (sealed == 0 || lacking <= 0)
            return;
        const double factor = 1 + lacking / sealed;
        for (const PlaceId id : venues)
            if (Place& place = survey_.places.places[id.index]; place.is_sealed)
                place.capacity = static_cast<std::uint32_t>(std::ceil(place.capacity * factor));
        diagnostics_.note(survey_.where, fmt::format("let each '{}' hold {:.1f} times what its floor would",
                                                     kinds_[kind.index].name.text, factor));
    }

    void name_places() {
        std::vector<std::size_t> numbers(kinds_.size() + 2);
        for (PlaceId id(0); id.index < survey_.plots.size(); ++id.index) {
            Place& place = survey_.places.places[id.index];
            if (!place.name.empty())
                continue;
            if (place.venue != id)
                place.name = fmt::format("room {}", ++numbers[kinds_.size()]);
            else if (!place.kind)
                place.name = fmt::format("place {}", ++numbers[kinds_.size() + 1]);
            else
                place.name =
                    fmt::format("{} {}", kinds_[place.kind.index].name.text, ++numbers[place.kind.index]);
        }
    }

    Survey& survey_;
    const World& world_;
    const Table<PlaceKindSpec>& kinds_;
    std::uint32_t population_;
    Diagnostics& diagnostics_;
};

} // namespace

std::uint32_t slots_like(const Plot& plot, ObjectKindId kind, const Rulebook& rules) {
    const std::vector<ActionId>& purposes = rules.object_kinds[kind.index].actions;
    std::uint32_t slots = 0;
    for (const Fitting& fitting : plot.fittings)
        if (fitting.kind == kind ||
            (!purposes.empty() && rules.object_kinds[fitting.kind.index].offers(purposes.front())))
            slots += fitting.slots;
    return slots;
}

void zone(Survey& survey, const World& world, std::uint32_t population, Diagnostics& diagnostics) {
    Zoning(survey, world, population, diagnostics).run();
}

} // namespace kith
