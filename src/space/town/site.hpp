/// The level under construction, which the old town and the city both build on.
#pragma once

#include "space/level/level.hpp"
#include "space/town/plan.hpp"

#include <map>
#include <set>

namespace kith::town {

/// A rectangle of ground, turned any way.
struct Plot {
    Point2 middle{};
    Point2 size{};      ///< Along its street, and away from it.
    Point2 front{0, 1}; ///< The unit vector towards its street.

    Point2 right() const { return {front.y, -front.x}; }
    Point2 at(Point2 offset) const { return middle + right() * offset.x + front * offset.y; }
    Outline outline() const;
    bool is_within(double gap_m, const Plot& other) const;
};

/// Kinds are rows of the layout's `buildings`.
class Site {
public:
    Site(const TownLayout& layout, Table<FloorPlan> plans, std::uint64_t seed);

    const TownLayout& layout() const { return layout_; }
    std::uint64_t seed() const { return seed_; }
    const BuildingKind& kind(std::size_t row) const { return layout_.buildings[row].value; }
    std::size_t kinds() const { return layout_.buildings.size(); }
    std::size_t centre_kind() const;
    /// The kind's plans in turn, without end.
    const FloorPlan& plan(std::size_t kind, std::size_t turn) const;
    std::uint32_t beds_for(std::uint32_t population) const;

    /// Stretches `plan` over a plot that is at least as large. Returns the name that the place was given.
    std::string build(std::size_t kind, const FloorPlan& plan, const Plot& plot, const std::string& street);
    void build_sealed(std::size_t kind, const Plot& plot, int storeys, std::uint32_t beds,
                      const std::string& street);
    void plant_tree(Point2 position);
    void pave(const Outline& four_corners);

    /// Around all that is built or paved so far.
    Rectangle extent() const;
    /// Lays ground under everything.
    Level finish() &&;

private:
    std::string name_for(std::size_t kind, const std::string& street);
    LevelPlace& add_place(std::size_t kind, const Plot& plot, Point2 door, std::uint32_t beds,
                          const std::string& street);

    const TownLayout& layout_;
    Table<FloorPlan> plans_;
    std::uint64_t seed_;
    Level level_;
    std::vector<std::size_t> built_; ///< By kind.
    std::map<std::string, std::uint32_t> last_number_;
    std::set<std::string> names_;
};

} // namespace kith::town
