#include "city/fabric/readings.hpp"

#include "society/affairs/estates.hpp"

namespace kith::fabric {
namespace {

using enum ValueType;

template <auto read>
float of_building(const Borough& borough, const Case& about) {
    return static_cast<float>(std::invoke(read, borough[about.row]));
}

template <auto read>
float of_row(const Borough& borough, const Case& about) {
    return static_cast<float>(std::invoke(read, borough, about.row));
}

/// The mean over its neighbours that have roofs, or else its own.
template <auto read>
float of_neighbours(const Borough& borough, const Case& about) {
    float sum = 0;
    float count = 0;
    for (const Row row : borough.neighbours_of(about.row))
        if (borough.has_roof(row)) {
            sum += static_cast<float>(std::invoke(read, borough[row]));
            ++count;
        }
    return count > 0 ? sum / count : of_building<read>(borough, about);
}

template <auto read>
float of_line(const Borough& borough, const Case& about) {
    return about.network ? static_cast<float>(std::invoke(read, borough.line(*about.network, about.row))) : 0;
}

template <float Case::*part>
float of_case(const Borough&, const Case& about) {
    return about.*part;
}

float kind_of(const Borough& borough, Row row) {
    const PlaceKindId kind = borough.place_of(row).kind;
    return static_cast<float>(kind ? kind.index : borough.world.pack.places.size());
}

bool is_let(const Borough& borough, Row row) {
    const PersonId owner = borough.owner_of(row);
    return borough.is_home(row) && (!owner || borough.realm.home_of(owner) != borough[row].place);
}

double remoteness_of(const Borough& borough, Row row) {
    return glm::distance(borough[row].centre, borough.records.middle) / borough.records.usual_distance_m;
}

constexpr auto strain_of = [](const Line& line) { return line.load / std::max(line.capacity, 1.0F); };
constexpr auto is_empty = [](const Building& building) { return building.empty_days > 0; };

// clang-format off
constexpr auto all_readings = std::to_array<Reading>({
    {"building.kind", choice, of_row<kind_of>},
    {"building.is_home", truth, of_row<&Borough::is_home>},
    {"building.has_roof", truth, of_row<&Borough::has_roof>},
    {"building.is_let", truth, of_row<is_let>},
    {"building.is_owned", truth, of_row<[](const Borough& b, Row row) { return static_cast<bool>(b.owner_of(row)); }>},
    {"building.floor", number, of_building<[](const Building& b) { return b.area_m2 * static_cast<float>(b.storeys); }>},
    {"building.capacity", number, of_row<[](const Borough& b, Row row) { return b.place_of(row).capacity; }>},
    {"building.residents", number, of_building<&Building::residents>},
    {"building.staff", number, of_building<&Building::staff>},
    {"building.wealth", number, of_building<&Building::wealth>},
    {"building.empty_days", number, of_building<&Building::empty_days>},
    {"building.harm", number, of_building<&Building::harm>},
    {"building.remoteness", number, of_row<remoteness_of>},
    {"building.luck", number, of_row<[](const Borough& b, Row row) { return Random(b.world.seed, b[row].place.index, "luck of a building").unit(); }>},

    {"near.condition", number, of_neighbours<&Building::condition>},
    {"near.grade", number, of_neighbours<&Building::grade>},
    {"near.value", number, of_neighbours<&Building::value>},
    {"near.empty", number, of_neighbours<is_empty>},

    {"line.condition", number, of_line<&Line::condition>},
    {"line.length", number, of_line<&Line::length_m>},
    {"line.load", number, of_line<&Line::load>},
    {"line.strain", number, of_line<strain_of>},
    {"line.is_broken", truth, of_line<&Line::is_broken>},
    {"line.is_source", truth, [](const Borough& b, const Case& c) { return static_cast<float>(c.network && b.line(*c.network, c.row).parent == c.row); }},

    {"city.crowding", number, [](const Borough& b, const Case&) { return b.records.crowding; }},
    {"city.growth", number, [](const Borough& b, const Case&) { return static_cast<float>(b.realm.records.room) / static_cast<float>(std::max<std::uint64_t>(b.records.first_room, 1)) - 1; }},
    {"city.projects", number, [](const Borough& b, const Case&) { return static_cast<float>(b.records.projects.size()); }},

    {"works.cost", number, of_case<&Case::cost>},
    {"fire.heat", number, of_case<&Case::heat>},
    {"fire.hands", number, of_case<&Case::hands>},
    {"fire.gap", number, of_case<&Case::gap_m>},
    {"random", number, [](const Borough& b, const Case& c) { return b.random("a city's whim", c.row).unit(); }},
});
// clang-format on

static_assert(all_readings.size() <= society::most_guest_slots);

template <class Use>
auto with_scene(const Borough& borough, const Formula& formula, const Case& about, const Use& use) {
    const SlotIndex first = borough.realm.charter.first_guest;
    std::array<float, all_readings.size()> values{};
    for (const SlotIndex slot : formula.reads)
        if (slot >= first)
            values[slot - first] = all_readings[slot - first].read(borough, about);
    const PlaceId venue = borough[about.row].place;
    return use(borough.realm, formula,
               society::Scene{.me = about.me, .firm = venue, .place = venue, .guests = values});
}

} // namespace

std::span<const Reading> readings() {
    return all_readings;
}

float weigh(const Borough& borough, const Formula& formula, const Case& about) {
    return with_scene(borough, formula, about, society::weigh);
}

float share_of(const Borough& borough, const Formula& formula, const Case& about) {
    return std::clamp(weigh(borough, formula, about), 0.0F, 1.0F);
}

std::string reasons_of(const Borough& borough, const Formula& formula, const Case& about) {
    return with_scene(borough, formula, about, society::reasons_of);
}

} // namespace kith::fabric
