/// What is saved of a city's fabric.
#pragma once

#include "society/charter/state.hpp"
#include "space/level/level.hpp"

namespace kith::fabric {

using society::Day;
using society::Serial;
using WorksId = Id<struct WorksTag, std::uint16_t>;

/// Any venue, whether or not it has a roof.
struct Building {
    PlaceId place;
    Point2 centre{};
    float area_m2 = 0; ///< Of its ground.
    std::uint32_t storeys = 1;
    float condition = 1;
    float grade = 0.5F;
    float value = 1;
    float wealth = 0; ///< Of its adults, as of its last turn.
    std::uint32_t residents = 0;
    std::uint32_t staff = 0;
    std::uint32_t empty_days = 0;
    std::uint32_t state = 0; ///< Of decay, as last recorded.
    bool is_squatted = false;
    Serial annal = 0; ///< Of what last befell it.
    Outline lot;      ///< Only of one that the level does not have.
    float harm = 0;   ///< The condition that fighting has cost it, since works there were last done.
};

/// What joins a building to the next on the way to its source. A source's own stands for its plant.
struct Line {
    std::uint32_t parent = 0; ///< The row of that building; a source's own.
    float length_m = 0;
    float condition = 1;
    float capacity = 0;
    float demand = 0; ///< Of its own building.
    float load = 0;   ///< With all that lies beyond it.
    float supply = 1; ///< The share that gets through to its building.
    bool is_broken = false;
    Serial annal = 0; ///< Of its breaking.
};

struct Load {
    GoodId good;
    Amount amount = 0;
};

/// One stage of a project, as it was reckoned when that began.
struct Labour {
    float hours = 0;
    std::vector<Load> materials;
};

/// People who have been sent somewhere.
using Gang = std::vector<Handle>;

struct Project {
    Serial number = 0;
    WorksId kind;
    PlaceId place;
    Handle client = no_handle; ///< Nobody, for the town.
    std::vector<Labour> stages;
    std::uint32_t stage = 0;
    float hours = 0; ///< Worked at that stage.
    std::vector<Load> on_site;
    std::vector<Load> used;
    Amount cost = 0; ///< In wages and materials, so far.
    Gang crew;
    Tick shift_ends = 0;
    Day began = 0;
    Day last_worked = 0;
    Serial annal = 0;
    ObjectId scaffold;
    float condition = 1; ///< Of its building, when it was reckoned.
};

struct Fire {
    PlaceId place;
    float heat = 0;
    Gang hands;
    Serial annal = 0;
};

/// The city on one day, at four bytes a building: its value, condition and grade in hundredths, and flags.
struct Still {
    Day day = 0;
    std::vector<std::uint8_t> cells;
};

struct Totals {
    std::vector<std::uint32_t> finished; ///< By kind of works.
    std::vector<Load> used;
    Amount wages = 0;
    double hours = 0;
    std::uint32_t fires = 0;
    double burnt = 0; ///< In buildings' worth of condition.
    std::uint32_t breaks = 0;
};

struct Records {
    bool is_founded = false;
    Point2 middle{};
    float usual_distance_m = 1;
    std::uint64_t first_room = 0;
    std::vector<Building> buildings;   ///< In order of place.
    Table<std::vector<Line>> networks; ///< Each by building, or empty until it is laid.
    std::vector<Project> projects;
    std::vector<Fire> fires;
    Serial last_project = 0;
    float crowding = 0; ///< People over the room in homes that are fit, as the day began.
    Totals totals;
    std::vector<Still> stills;
    Day days_between_stills = 7;

    Day day = 0;
    std::uint32_t turn = 0;
    std::uint32_t turns = 0;
    std::uint32_t cursor = 0;
    Tick next_turn = 0;
    Tick next_hour = 0;
    Tick next_blaze = 0;
};

void describe(Fields<Still>& fields);
void describe(Fields<Records>& fields);

Amount amount_in(std::span<const Load> loads, GoodId good);
void add_to(std::vector<Load>& loads, GoodId good, Amount amount);

} // namespace kith::fabric
