/// The places of a drawn level, and which lies within which.
#pragma once

#include "import/polygons.hpp"
#include "space/level/source.hpp"

namespace kith::importing {

struct DrawnPlace {
    const LevelMeaning* meaning = nullptr;
    Region region;
    double floor_m = 0;
    double top_m = 0;
    std::optional<Point> door;
    bool sealed = false;
};

class Directory {
public:
    /// Fills `level.places`. A room, or a place of no kind, that lies mostly within another becomes its
    /// child.
    Directory(std::vector<DrawnPlace> drawn, Level& level);

    std::optional<std::uint32_t> innermost(Point point) const;

    /// Adds an object, of the kind that its place or that place's parent swaps `kind` for.
    void add_object(Text kind, std::optional<std::uint32_t> place, Point position, std::vector<Point> spots);

private:
    bool spans_height(std::uint32_t place, double height_m) const;
    std::optional<std::uint32_t> parent_for(const DrawnPlace& room) const;
    void add_place(DrawnPlace drawn, std::optional<std::uint32_t> parent);

    Level& level_;
    std::vector<DrawnPlace> drawn_; ///< In the order of `level_.places`.
    std::vector<double> areas_m2_;
    BoxIndex index_{10};
};

} // namespace kith::importing
