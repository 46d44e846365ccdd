/// Carriage as a pack writes it and as it is saved, with the town and the country that it runs between.
#pragma once

#include "city/fabric/borough.hpp"
#include "houses/villages/country.hpp"

namespace kith::carriage {

using society::Serial;

struct CarriageSpec {
    std::vector<Text> wares;
    Text paid_in;
    float margin = 0.25F;
    Text road;
    Text action;
    std::uint32_t stays_hours = 3;
    Text ordered;
    Text delivered;
    std::uint32_t most_kept = 64;
};

/// The same, compiled.
struct Tariff {
    std::vector<GoodId> wares; ///< None if the pack has removed anything that carriage needs.
    GoodId paid_in;
    Account road;
    ActionId action;
    FactKindId ordered;
    FactKindId delivered;
};

enum class Stage : std::uint8_t { coming, delivering, leaving, returning, home };

constexpr std::array<std::string_view, 5> choices_of(Stage) {
    return {"coming", "delivering", "leaving", "returning", "home"};
}

/// One carrier's journey. Its goods are in the road's account, but for those that the carrier holds in town.
struct Consignment {
    houses::HouseId house;
    Serial project = 0;
    PlaceId site;
    PlaceId gate; ///< Where the road comes into town.
    GoodId good;
    Amount amount = 0;
    GoodId paid_in;
    Amount price = 0; ///< Of the whole.
    Amount delivered = 0;
    Amount paid = 0;
    houses::Bundle load; ///< What is on the road.
    Stage stage = Stage::coming;
    Tick travel = 0; ///< One way.
    Tick due = 0;    ///< When the stage ends, at the latest.
    Handle carrier = no_handle;
    Serial annal = 0;

    bool is_in_town() const { return stage == Stage::delivering || stage == Stage::leaving; }
};

struct Records {
    std::vector<Consignment> consignments; ///< Oldest first.
};

struct Road {
    fabric::Borough& borough;
    houses::Country& country;
    std::function<bool()> are_houses_on;
    society::Realm& realm = borough.realm;
    World& world = borough.world;

    // Given.
    CarriageSpec spec;
    Tariff tariff;
    // Hashed.
    Records records;

    /// A world that does not use it saves and hashes nothing of it.
    bool is_used() const { return !spec.wares.empty(); }
};

void describe(Fields<CarriageSpec>& fields);
void describe(Fields<Consignment>& fields);
void describe(Fields<Records>& fields);

Tariff compile_tariff(const Road& road, const Vocabulary& vocabulary);

} // namespace kith::carriage
