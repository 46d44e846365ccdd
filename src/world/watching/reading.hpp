/// Reading the numbers in a query's path, one part after another.
#pragma once

#include "world/state/world.hpp"
#include "world/view/module.hpp"

#include <glm/common.hpp>

namespace kith {

/// A rectangle of the level, seen from above.
struct Window {
    Point2 low{};
    Point2 high{};

    bool holds(const Point& point) const {
        return point.x >= low.x && point.x <= high.x && point.z >= low.y && point.z <= high.y;
    }
    bool is_within(double reach_m, Point2 point) const {
        const Point2 apart = point - glm::clamp(point, low, high);
        return glm::dot(apart, apart) <= reach_m * reach_m;
    }
};

/// One of several fair samples, which between them are everyone.
struct Sample {
    std::size_t part = 0;
    std::size_t parts = 1;
    std::size_t run = 16; ///< Rows are taken so many at a time, since neighbours share cache lines.

    /// It includes those who are gone.
    template <class Visit>
    void for_each_row(std::size_t rows, const Visit& visit) const {
        for (std::size_t first = part * run; first < rows; first += parts * run)
            for (PersonId who(first); who.index < std::min(first + run, rows); ++who.index)
                visit(who);
    }

    template <class Visit>
    void for_each(const People& people, const Visit& visit) const {
        for_each_row(people.size(), [&](PersonId who) {
            if (people.lives[who.index].is_present())
                visit(who);
        });
    }
};

class PathReader {
public:
    explicit PathReader(std::span<const std::string> parts) : parts_(parts) {}

    double number(std::string_view what, double low, double high);
    Window window();
    Sample sample();
    /// Those who are gone are passed over.
    std::vector<PersonId> people(const World& world);

private:
    std::string_view next();

    std::span<const std::string> parts_;
};

/// A part that cannot be read ends `answer`, and makes the query malformed.
QueryPath reading_query(std::string_view path, std::string_view doc,
                        std::function<Reply(PathReader&)> answer);
Reply read_path(std::span<const std::string> parts, const std::function<Reply(PathReader&)>& answer);

} // namespace kith
