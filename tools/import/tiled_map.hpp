/// A Tiled map, decoded: its layers out of their groups, and every position in cells.
#pragma once

#include "import/document.hpp"

#include <map>

namespace kith::importing {

using Cell = glm::ivec2; ///< Column and row.

/// What a designer wrote on a layer, a tile or a shape.
struct Labels {
    std::string name;
    std::string class_name;
    std::map<std::string, std::string, std::less<>> properties; ///< By their names in lower case.

    std::string_view property(std::string_view key) const;
};

struct TiledChunk {
    Cell corner{};
    int columns = 0;
    std::vector<std::uint32_t> tiles; ///< Global ids without their flip flags, row by row. 0 is no tile.
};

struct TiledShape {
    Labels labels;
    int line = 0;
    std::uint32_t tile = 0;
    Outline corners; ///< Just one for a point.
    bool is_closed = true;
};

struct TiledLayer {
    Labels labels;
    std::vector<std::string> groups; ///< Outermost first.
    int line = 0;
    std::vector<TiledChunk> chunks;
    std::vector<TiledShape> shapes;

    template <class Visit>
    void for_each_tile(const Visit& visit) const {
        for (const TiledChunk& chunk : chunks)
            for (int i = 0; i < static_cast<int>(chunk.tiles.size()); ++i)
                if (chunk.tiles[i] != 0)
                    visit(chunk.corner + Cell(i % chunk.columns, i / chunk.columns), chunk.tiles[i]);
    }
};

struct TiledTile {
    Labels labels;
    bool collides = false; ///< Shapes were drawn on it in the collision editor.
};

struct TiledMap {
    Cell corner{}; ///< Its first cell, which in an infinite map need not be (0, 0).
    Cell size{};
    std::vector<TiledLayer> layers;
    std::map<std::uint32_t, TiledTile> tiles; ///< By global id; only those that a tileset says something of.
};

TiledMap read_tiled_map(const Input& input, const Element& root);

/// The `count` tiles under the "data" key of `holder`, which is `layer` or one of its chunks.
std::vector<std::uint32_t> decode_tiles(const Input& input, const Element& layer, const Element& holder,
                                        std::size_t count);

/// The top four bits of a global id flip and turn the tile's picture.
constexpr std::uint32_t tile_id_mask = 0x0fffffff;

} // namespace kith::importing
