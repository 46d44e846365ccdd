/// From a Tiled map to walls, places with doors, objects with spots, and spawns.
#include "import/cell_grid.hpp"
#include "import/directory.hpp"
#include "import/formats.hpp"
#include "import/tiled_meaning.hpp"

#include <algorithm>

namespace kith::importing {

namespace {

constexpr double line_width_m = 0.2;
constexpr double body_radius_m = 0.3; ///< A cell whose centre is nearer to a drawn wall is not free.
constexpr std::size_t most_spots = 8;

/// One place, object or spawn.
struct Piece {
    LevelMeaning meaning;
    Cells cells;
    Region region; ///< Empty for a point, and for a patch of tiles that is no place.
    Point2 centre{};

    bool is_place() const { return meaning.role == LevelRole::place || meaning.role == LevelRole::room; }
};

class TiledBuilder {
public:
    TiledBuilder(const Input& input, const TiledMap& map, TiledInterpreter& interpreter)
        : input_(input), map_(map), interpreter_(interpreter), cell_m_(input.source.cell_m),
          grid_(map.corner, map.size, cell_m_), solid_(grid_.count()) {}

    Level build() {
        for (const TiledLayer& layer : map_.layers) {
            read_tiles(layer);
            for (const TiledShape& shape : layer.shapes)
                read_shape(layer, shape);
        }
        lay_grid();
        Directory directory(draw_places(), level_);
        for (const Piece& piece : pieces_) {
            if (piece.meaning.role == LevelRole::object)
                add_object(piece, directory);
            else if (piece.meaning.role == LevelRole::spawn)
                add_spawn(piece);
        }
        return std::move(level_);
    }

private:
    using Group = std::pair<TiledInterpreter::Reading, Cells>;

    std::map<std::string, Group> group_tiles(const TiledLayer& layer) {
        std::map<std::string, Group> groups;
        std::map<std::uint32_t, Cells*> by_tile;
        layer.for_each_tile([&](Cell cell, std::uint32_t tile) {
            const auto [known, is_new] = by_tile.try_emplace(tile);
            if (is_new) {
                input_.check_limit(layer.line, ++distinct_tiles_, limit::things,
                                   "different tiles in all layers together");
                const TiledInterpreter::Reading reading = interpreter_.of_tile(layer, tile);
                if (reading.meaning.role != LevelRole::ignore)
                    known->second = &groups.try_emplace(reading.key, reading, Cells()).first->second.second;
            }
            if (known->second != nullptr && grid_.holds(cell))
                known->second->push_back(cell);
        });
        return groups;
    }

    /// A layer of places may be marked out, with one id to a place, or be their picture, with many.
    void join_pictures(std::map<std::string, Group>& groups) {
        std::vector<Group*> unlabelled;
        Cells cells;
        std::size_t patches = 0;
        for (auto& [key, group] : groups) {
            if (key.starts_with('#') && group.first.meaning.role == LevelRole::place) {
                unlabelled.push_back(&group);
                cells.insert(cells.end(), group.second.begin(), group.second.end());
                patches += grid_.split_into_patches(group.second).size();
            }
        }
        constexpr std::size_t fewest_cells_in_a_place = 4;
        if (cells.size() >= patches * fewest_cells_in_a_place)
            return;
        for (Group* group : unlabelled)
            group->second.clear();
        unlabelled.front()->second = std::move(cells);
    }

    void read_tiles(const TiledLayer& layer) {
        std::map<std::string, Group> groups = group_tiles(layer);
        join_pictures(groups);
        for (auto& [key, group] : groups) {
            auto& [reading, cells] = group;
            const LevelMeaning& meaning = reading.meaning;
            if (meaning.role == LevelRole::wall || meaning.sealed)
                for (const Cell cell : cells)
                    solid_[grid_.index_of(cell)] = true;
            if (meaning.role == LevelRole::floor)
                add_floor_cells(cells);
            if (meaning.role == LevelRole::wall || meaning.role == LevelRole::floor || cells.empty())
                continue;
            // A name stands for one place, even where a wall parts its cells.
            const bool is_one = meaning.role != LevelRole::object && !meaning.name.empty();
            for (Cells& patch : is_one ? std::vector<Cells>(1, cells) : grid_.split_into_patches(cells))
                add_patch(layer.line, meaning, std::move(patch));
        }
    }

    void add_floor_cells(const Cells& cells) {
        floored_.resize(grid_.count());
        for (const Cell cell : cells)
            floored_[grid_.index_of(cell)] = true;
    }

    void add_patch(int line, const LevelMeaning& meaning, Cells cells) {
        Box box;
        for (const Cell cell : cells)
            box.include(grid_.centre_of(cell));
        add_piece(line, {meaning, std::move(cells), {}, (box.low + box.high) / 2.0});
    }

    void add_piece(int line, Piece piece) {
        input_.check_limit(line, pieces_.size() + 1, limit::things, "places, objects and spawns");
        if (piece.is_place() && piece.region.empty()) {
            const Region runs = grid_.runs_of(piece.cells);
            input_.check_limit(line, runs.size(), limit::place_runs, "separate rows of tiles in one place");
            piece.region = merged(runs);
        }
        pieces_.push_back(std::move(piece));
    }

    Cells cells_in(int line, const Region& region) {
        Cells cells = grid_.cells_in(region);
        input_.check_limit(line, covered_cells_ += cells.size(), limit::layer_cells,
                           "cells under all shapes together");
        return cells;
    }

    void read_shape(const TiledLayer& layer, const TiledShape& shape) {
        const LevelMeaning meaning = interpreter_.of_shape(layer, shape).meaning;
        if (meaning.role == LevelRole::ignore)
            return;
        Outline corners = shape.corners;
        for (Point2& corner : corners)
            corner *= cell_m_;
        Region region = shape.is_closed ? enclosed_by({corners}) : Region();
        if (region.empty() && corners.size() > 1)
            region = stroked(corners, line_width_m);

        if (meaning.role == LevelRole::wall || meaning.sealed) {
            add_blocks(level_, region, input_.source.storey_m * meaning.storeys);
            for (const Cell cell : cells_in(shape.line, grown(region, body_radius_m)))
                grid_.block(cell);
        }
        if (meaning.role == LevelRole::floor)
            add_floor_cells(cells_in(shape.line, region));
        if (meaning.role == LevelRole::wall || meaning.role == LevelRole::floor)
            return;
        Piece piece{meaning, cells_in(shape.line, region), region, centre_of(corners)};
        if (piece.cells.empty() && !grid_.holds(grid_.cell_at(piece.centre)))
            return input_.diagnostics.warning(
                input_.at(shape.line), "a shape that lies off the map is left out", "move it onto the map");
        if (piece.cells.empty())
            piece.cells = {grid_.cell_at(piece.centre)};
        add_piece(shape.line, std::move(piece));
    }

    void lay_grid() {
        for (int i = 0; i < static_cast<int>(solid_.size()); ++i) {
            solid_[i] = solid_[i] || (!floored_.empty() && !floored_[i]);
            if (solid_[i])
                grid_.block(map_.corner + Cell(i % map_.size.x, i / map_.size.x));
        }
        add_grid(level_, solid_, map_.size.x, cell_m_, Point2(map_.corner) * cell_m_);
        std::vector<const Cells*> places;
        for (const Piece& piece : pieces_)
            if (piece.is_place())
                places.push_back(&piece.cells);
        grid_.find_islands(places);
    }

    Point at(Cell cell) const { return at_height(grid_.centre_of(cell), 0); }

    /// `cells`, then the ring around them, and further rings until one has a free cell.
    Cells with_surroundings(Cells cells) {
        constexpr int most_rings = 3;
        for (int ring = 0; ring < most_rings; ++ring) {
            const Cells around = grid_.beside(cells);
            cells.insert(cells.end(), around.begin(), around.end());
            if (!grid_.best_free(cells, {}).empty())
                break;
        }
        return cells;
    }

    std::vector<DrawnPlace> draw_places() {
        std::vector<DrawnPlace> places;
        for (const Piece& piece : pieces_) {
            if (!piece.is_place())
                continue;
            Cells doors = grid_.best_free(piece.cells, piece.centre);
            const bool sealed = piece.meaning.sealed || doors.empty();
            // A picture from above shows a building's south wall, so that is where its door is drawn.
            if (sealed)
                doors = grid_.best_free(with_surroundings(piece.cells),
                                        {piece.centre.x, Box::around(piece.region).high.y});
            if (doors.empty())
                input_.diagnostics.warning(
                    piece.meaning.name.where,
                    fmt::format("the place {} has no free cell in or near it, and is left out",
                                in_quotes(piece.meaning.name.text)),
                    "clear a cell in it, or beside it");
            else
                places.push_back(
                    {&piece.meaning, piece.region, 0, input_.source.storey_m, at(doors.front()), sealed});
        }
        return places;
    }

    void add_object(const Piece& piece, Directory& directory) {
        const auto nearer = [&](Cell a, Cell b) {
            return glm::distance(grid_.centre_of(a), piece.centre) <
                   glm::distance(grid_.centre_of(b), piece.centre);
        };
        std::optional<std::uint32_t> place =
            directory.innermost(at(*std::min_element(piece.cells.begin(), piece.cells.end(), nearer)));
        const Cells near = with_surroundings(piece.cells);
        const auto free_cells_in_place = [&] {
            Cells cells = near;
            std::erase_if(cells, [&](Cell cell) { return directory.innermost(at(cell)) != place; });
            return grid_.best_free(std::move(cells), piece.centre);
        };
        // Something set into a wall may lie in no room itself, and then belongs to the one it is used from.
        if (const Cells any = grid_.best_free(near, piece.centre);
            !any.empty() && free_cells_in_place().empty())
            place = directory.innermost(at(any.front()));
        Cells free = free_cells_in_place();
        grid_.move_to_front(free, piece.cells);
        std::vector<Point> spots(std::min(free.size(), most_spots));
        for (std::size_t i = 0; i < spots.size(); ++i)
            spots[i] = at(free[i]);
        directory.add_object(piece.meaning.kind, place, at_height(piece.centre, 0), std::move(spots));
    }

    void add_spawn(const Piece& piece) {
        Cells free = grid_.best_free(piece.cells, piece.centre);
        if (free.empty())
            free = grid_.best_free(with_surroundings(piece.cells), piece.centre);
        const bool stays = free.empty() || free.front() == grid_.cell_at(piece.centre);
        level_.spawns.push_back(
            {piece.meaning.name.text, stays ? at_height(piece.centre, 0) : at(free.front())});
    }

    const Input& input_;
    const TiledMap& map_;
    TiledInterpreter& interpreter_;
    double cell_m_;
    CellGrid grid_;
    std::vector<bool> solid_;
    std::vector<bool> floored_; ///< Empty unless something has the role of floor.
    std::vector<Piece> pieces_;
    Level level_;
    std::size_t distinct_tiles_ = 0;
    std::size_t covered_cells_ = 0;
};

} // namespace

Level import_tiled(const Input& input, const Element& root) {
    const TiledMap map = read_tiled_map(input, root);
    if (input.diagnostics.failed())
        return {};
    TiledInterpreter interpreter(input, map);
    Level level = TiledBuilder(input, map, interpreter).build();
    note_cell_size(input, map.size.x, map.size.y);
    interpreter.note_assumptions();
    if (level.blocks.empty())
        input.diagnostics.note(input.at(), "found no walls, so the whole map is open ground",
                               "call a layer 'collision', or give one the role 'wall' under level.layers");
    return level;
}

} // namespace kith::importing
