/// Everything that the fabric of one world's city is, by kind of state.
#pragma once

#include "city/fabric/bylaws.hpp"
#include "city/fabric/state.hpp"

namespace kith::fabric {

/// Of `Records::buildings`, and of each network's lines.
using Row = std::uint32_t;

class Borough {
public:
    explicit Borough(society::Realm& of_realm)
        : realm(of_realm), world(of_realm.world), outbox(of_realm.outbox) {}

    society::Realm& realm;
    World& world;
    Outbox& outbox;

    // Given.
    CitySpec spec;
    Bylaws bylaws;
    bool is_switched_on = true;
    /// A later module may set it. Nobody moves into such a building, and no works are begun on it.
    std::function<bool(PlaceId)> is_held;

    // Hashed.
    Records records;

    // Derived.
    std::vector<Project> stranded; ///< During a load: those whose works the pack has lost.
    NearestIndex centres;
    std::vector<std::vector<Row>> orders; ///< By network: every line after the one that it comes from.

    bool can_run() const { return spec.is_on && realm.records.is_founded && realm.charter.economy.money; }
    bool runs() const { return is_switched_on && can_run() && records.is_founded && realm.runs(); }
    bool keeps_time() const { return runs() && realm.keeps_time(); }
    /// Keyed by the tick as well.
    Random random(Purpose purpose, Row row) const { return realm.random(purpose, {}, row); }
    /// What happens so many times a year does so today.
    bool comes_up(float per_year, Random& random) const {
        return random.chance(per_year / static_cast<float>(realm.days_in_year()));
    }

    Building& operator[](Row row) { return records.buildings[row]; }
    const Building& operator[](Row row) const { return records.buildings[row]; }
    Line& line(std::size_t network, Row row) { return records.networks[network].value[row]; }
    const Line& line(std::size_t network, Row row) const { return records.networks[network].value[row]; }
    const Place& place_of(Row row) const { return world.places[records.buildings[row].place]; }
    std::optional<Row> row_of(PlaceId venue) const;
    /// The nearest few others, nearest first.
    std::vector<Row> neighbours_of(Row row) const;

    bool is_home(Row row) const { return world.rules[place_of(row).kind].is_home; }
    /// Only those decay and burn. One that is still going up has none.
    bool has_roof(Row row) const { return !world.rules[place_of(row).kind].is_outdoors; }
    /// Nobody, for what is the town's.
    PersonId owner_of(Row row) const;
    Fitness fitness_of(Row row) const;
    /// Among `buildings.states`, by its condition.
    std::uint32_t state_of(Row row) const;
    const Fire* fire_at(Row row) const;
    /// At the building, or with a network at its line. Null if there is none.
    const Project* project_at(Row row, std::optional<std::size_t> network = {}) const;

    void list_centres();
    /// Tells the world how one building stands, or all of them.
    void publish(Row row);
    void publish();

private:
    float sight_at(const Point& point) const;
};

/// Half the side of a square of its area.
double radius_of(const Building& building);

} // namespace kith::fabric
