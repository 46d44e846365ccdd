/// What each tile and shape of a Tiled map stands for: by the pack's word first, then by the map's own.
#pragma once

#include "import/tiled_map.hpp"

#include <set>

namespace kith::importing {

class TiledInterpreter {
public:
    /// Reports every layer, tile id and name in the pack's mapping that the map lacks.
    TiledInterpreter(const Input& input, const TiledMap& map);

    struct Reading {
        LevelMeaning meaning; ///< Its role is always set.
        /// Tiles of a layer that share a key make one thing where they touch.
        std::string key;
        bool is_mapped = false; ///< Listed in the pack.
    };

    Reading of_tile(const TiledLayer& layer, std::uint32_t tile);
    Reading of_shape(const TiledLayer& layer, const TiledShape& shape);

    void note_assumptions() const;

private:
    void check_mapping(const Entry<LevelLayer>& mapping) const;
    const LevelLayer* mapping_of(const TiledLayer& layer) const;
    std::optional<LevelRole> role_by_name(const TiledLayer& layer) const;
    std::optional<LevelRole> guess_role(const TiledLayer& layer, const Labels& labels, bool collides);
    Reading read(const TiledLayer& layer, const Labels& labels, std::uint32_t tile, bool collides, int line);

    const Input& input_;
    const TiledMap& map_;
    std::set<LevelRole> mapped_roles_; ///< No layer is taken for one of these by its name.
    bool has_collision_layer_ = false;
    std::map<LevelRole, std::set<std::string>> guessed_layers_;
    std::set<std::string> left_out_;
};

} // namespace kith::importing
