#include "space/town/plan.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace kith::town {
namespace {

using Cell = glm::ivec2;

constexpr std::size_t most_letters_across = 100;
constexpr double elbow_room_m = 0.7;
constexpr std::array<Cell, 4> sides{Cell{0, 1}, Cell{0, -1}, Cell{1, 0}, Cell{-1, 0}};

bool is_barrier(char letter) {
    return letter == '#' || letter == '~';
}

class PlanReader {
public:
    PlanReader(const Entry<Text>& drawing, const TownLayout& layout, Diagnostics& diagnostics)
        : drawing_(drawing), layout_(layout), diagnostics_(diagnostics) {}

    FloorPlan read() {
        if (!split_rows())
            return {};
        plan_.size = Point2(size_ - 1);
        plant_trees();
        find_areas();
        find_way_in();
        for (const char barrier : {'#', '~'})
            each_cell([&](Cell cell) { add_walls_from(cell, barrier); });
        each_cell([&](Cell cell) { add_room(cell); });
        each_cell([&](Cell cell) { add_furniture(cell); });
        plan_.is_clear_in_the_middle =
            is_standing_room(plan_.size / 2.0, area_at(size_ / 2)) && reached_[index_of(size_ / 2)];
        return std::move(plan_);
    }

private:
    /// Floor that hangs together without passing a door.
    struct Area {
        Cell low;
        Cell high;
        std::optional<std::uint32_t> room;
    };
    static constexpr int no_area = -1;

    bool holds(Cell cell) const { return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y; }
    std::size_t index_of(Cell cell) const { return cell.y * size_.x + cell.x; }
    char letter_at(Cell cell) const { return holds(cell) ? letters_[index_of(cell)] : '.'; }
    int area_at(Cell cell) const { return holds(cell) ? area_of_[index_of(cell)] : no_area; }
    bool is_walkable(Cell cell) const { return !is_barrier(letter_at(cell)) && !under_tree_[index_of(cell)]; }
    bool is_partition(Cell cell) const { return is_barrier(letter_at(cell)) || letter_at(cell) == '+'; }

    const PlanSymbol* symbol_at(Cell cell) const {
        return lookup(layout_.legend, std::string(1, letter_at(cell)));
    }

    template <class Visit>
    void each_cell(const Visit& visit) const {
        for (int row = 0; row < size_.y; ++row)
            for (int column = 0; column < size_.x; ++column)
                visit(Cell(column, row));
    }

    /// Spreads from `start` to every cell that `enter` accepts. It must accept each at most once.
    template <class Enter>
    void flood(Cell start, const Enter& enter) const {
        for (std::vector<Cell> open{start}; !open.empty();) {
            const Cell cell = open.back();
            open.pop_back();
            if (holds(cell) && enter(cell))
                for (const Cell side : sides)
                    open.push_back(cell + side);
        }
    }

    /// A drawing is a YAML block, so its first row is the line after its name.
    void fault(int row, const std::string& problem, std::string remedy) {
        const Where& named = drawing_.name.where;
        diagnostics_.error({named.file, named.line + 1 + row},
                           fmt::format("in the plan '{}', {}", drawing_.name.text, problem),
                           std::move(remedy));
    }

    std::string naming(Cell cell) const {
        return fmt::format("the '{}' in column {}", letter_at(cell), cell.x + 1);
    }

    bool split_rows() {
        bool is_even = true;
        std::string_view rest = drawing_.value.text;
        rest = rest.substr(0, rest.find_last_not_of(" \n") + 1);
        for (; !rest.empty(); ++size_.y) {
            std::string_view row = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(row.size() + 1, rest.size()));
            row = row.substr(0, row.find_last_not_of(' ') + 1);
            if (size_.y == 0)
                size_.x = static_cast<int>(row.size());
            if (std::any_of(row.begin(), row.end(),
                            [](char letter) { return letter < ' ' || letter > '~'; })) {
                fault(size_.y, "this row has a letter that is not plain ASCII",
                      "draw with ASCII, and no tabs");
                is_even = false;
            } else if (static_cast<int>(row.size()) != size_.x) {
                fault(size_.y,
                      fmt::format("this row has {} letters and the first has {}", row.size(), size_.x),
                      "make every row as long, with '.' for open ground");
                is_even = false;
            }
            letters_ += row;
        }
        if (std::min(size_.x, size_.y) >= 3 && std::max(size_.x, size_.y) <= int{most_letters_across})
            return is_even;
        fault(-1, fmt::format("the drawing is {} by {} letters", size_.x, size_.y),
              fmt::format("draw 3 to {} each way, on the lines after a '|'", most_letters_across));
        return false;
    }

    void plant_trees() {
        under_tree_.resize(letters_.size());
        each_cell([&](Cell cell) {
            if (letter_at(cell) != '*')
                return;
            plan_.trees.emplace_back(cell);
            for (int i = 0; i < 9; ++i)
                if (const Cell near = cell + Cell(i % 3 - 1, i / 3 - 1); holds(near))
                    under_tree_[index_of(near)] = true;
        });
    }

    void find_areas() {
        area_of_.assign(letters_.size(), no_area);
        each_cell([&](Cell start) {
            if (is_partition(start) || area_at(start) != no_area)
                return;
            Area area{start, start};
            flood(start, [&](Cell cell) {
                if (is_partition(cell) || area_at(cell) != no_area)
                    return false;
                area_of_[index_of(cell)] = static_cast<int>(areas_.size());
                area = {glm::min(area.low, cell), glm::max(area.high, cell)};
                return true;
            });
            areas_.push_back(area);
        });
    }

    /// A door in the last row, or else the open ground nearest to the middle of that row.
    void find_way_in() {
        reached_.resize(letters_.size());
        const auto rank = [&](Cell cell) {
            return std::pair(letter_at(cell) != '+', std::abs(2 * cell.x - size_.x));
        };
        std::optional<Cell> way_in;
        for (Cell cell(1, size_.y - 1); cell.x < size_.x - 1; ++cell.x)
            if (is_walkable(cell) && is_walkable(cell - Cell(0, 1)) &&
                (!way_in || rank(cell) < rank(*way_in)))
                way_in = cell;
        if (!way_in) {
            fault(size_.y - 1, "there is no way in from the street", "put a door, '+', in the last row");
            reached_.flip();
            return;
        }
        plan_.door = *way_in - Cell(0, 1);
        flood(*way_in, [&](Cell cell) {
            if (!is_walkable(cell) || reached_[index_of(cell)])
                return false;
            reached_[index_of(cell)] = true;
            return true;
        });
    }

    /// How far a wall goes past the middle of its last letter, towards the letter `next`.
    double overhang_m(char next) const {
        return next == '+' ? 1 - layout_.door_width_m / 2 : is_barrier(next) ? 1 : 0;
    }

    void add_walls_from(Cell first, char barrier) {
        if (letter_at(first) != barrier)
            return;
        const bool is_post =
            std::none_of(sides.begin(), sides.end(), [&](Cell side) { return is_partition(first + side); });
        for (const Cell step : {Cell(1, 0), Cell(0, 1)}) {
            if (letter_at(first - step) == barrier)
                continue;
            Cell last = first;
            while (letter_at(last + step) == barrier)
                last += step;
            // Where a hedge meets a wall, it is the hedge that closes the gap.
            const auto past = [&](Cell next) {
                return Point2(step) * (letter_at(next) == '~' ? 0 : overhang_m(letter_at(next)));
            };
            const Rectangle line{Point2(first) - past(first - step), Point2(last) + past(last + step)};
            if (line.low != line.high || (is_post && step.x == 1))
                plan_.walls.push_back({line, barrier == '~'});
        }
    }

    void add_room(Cell cell) {
        const PlanSymbol* symbol = symbol_at(cell);
        if (symbol == nullptr || symbol->room.empty() || area_at(cell) == no_area)
            return;
        Area& area = areas_[area_at(cell)];
        const Cell span = area.high - area.low + 1;
        if (area.room)
            return fault(cell.y, naming(cell) + " names a room that has a name",
                         "remove it, or wall the two apart");
        if (std::count(area_of_.begin(), area_of_.end(), area_at(cell)) != span.x * span.y)
            fault(cell.y, naming(cell) + " names a room that is no rectangle",
                  "close its walls, or divide it");
        if (!reached_[index_of(cell)])
            fault(cell.y, naming(cell) + " names a room that cannot be reached", "give it a door, '+'");
        area.room = static_cast<std::uint32_t>(plan_.rooms.size());
        plan_.rooms.push_back(
            {symbol->room, {glm::max(area.low - 1, 0), glm::min(area.high + 1, size_ - 1)}, cell});
    }

    /// At least 0.7 m from the middle line of any wall.
    bool is_standing_room(Point2 point, int area) const {
        for (const Point2 corner : {Point2(-1, -1), Point2(-1, 1), Point2(1, -1), Point2(1, 1)}) {
            const Cell cell(glm::floor(point + corner * 0.19 + 0.5));
            if (area == no_area || area_at(cell) != area || !reached_[index_of(cell)])
                return false;
        }
        return true;
    }

    /// The spots of furniture that faces this way, if all are free.
    std::optional<std::vector<Point2>> spots_facing(Cell cell, const PlanSymbol& symbol, Point2 front) const {
        std::vector<Point2> spots;
        for (const Point2& spot : symbol.spots) {
            spots.push_back(Point2(front.y, -front.x) * spot.x + front * spot.y);
            const Point2 point = Point2(cell) + spots.back();
            const auto jostles = [&](Point2 other) { return glm::distance(point, other) < elbow_room_m; };
            if (!is_standing_room(point, area_at(cell)) || std::any_of(taken_.begin(), taken_.end(), jostles))
                return std::nullopt;
        }
        return spots;
    }

    void add_furniture(Cell cell) {
        if (fixed_letters.find(letter_at(cell)) != std::string_view::npos)
            return;
        const PlanSymbol* symbol = symbol_at(cell);
        if (symbol == nullptr)
            return fault(cell.y, naming(cell) + " is not in the legend",
                         "add it to layout.legend, or draw '.' for floor");
        if (symbol->object.empty())
            return;
        plan_.beds += symbol->sleeps;
        if (!reached_[index_of(cell)])
            return fault(cell.y, naming(cell) + " cannot be reached",
                         "give its room a door, '+', and keep trees off it");

        std::array<Cell, 4> fronts = sides;
        std::stable_partition(fronts.begin(), fronts.end(),
                              [&](Cell front) { return is_barrier(letter_at(cell - front)); });
        for (const Cell front : fronts) {
            if (auto spots = spots_facing(cell, *symbol, front)) {
                for (const Point2& spot : *spots)
                    taken_.push_back(Point2(cell) + spot);
                plan_.furniture.push_back(
                    {symbol->object, areas_[area_at(cell)].room, cell, std::move(*spots)});
                return;
            }
        }
        fault(cell.y,
              fmt::format("{} leaves no room for those who use a {}", naming(cell), symbol->object.text),
              "move it away from walls and other furniture");
    }

    const Entry<Text>& drawing_;
    const TownLayout& layout_;
    Diagnostics& diagnostics_;

    Cell size_{};
    std::string letters_;
    std::vector<bool> under_tree_;
    std::vector<bool> reached_;
    std::vector<int> area_of_;
    std::vector<Area> areas_;
    std::vector<Point2> taken_;
    FloorPlan plan_;
};

} // namespace

FloorPlan read_plan(const Entry<Text>& drawing, const TownLayout& layout, Diagnostics& diagnostics) {
    return PlanReader(drawing, layout, diagnostics).read();
}

} // namespace kith::town
