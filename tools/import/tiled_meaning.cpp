#include "import/tiled_meaning.hpp"

#include "import/names.hpp"

#include <algorithm>

namespace kith::importing {

namespace {

constexpr std::string_view collision_words = "collision collider collide collidable solid blocked impassable";

constexpr std::array<std::pair<LevelRole, std::string_view>, 7> role_words{{
    {LevelRole::wall, collision_words},
    {LevelRole::wall, "wall obstacle barrier"},
    {LevelRole::floor, "walkable"},
    {LevelRole::spawn, "spawn spawning spawner spawnpoint start npc player"},
    {LevelRole::room, "room"},
    {LevelRole::place, "place building sector zone area location region"},
    {LevelRole::object, "object furniture prop item"},
}};

bool mentions(std::string_view label, std::string_view nouns) {
    for (const std::string& word : words_of(label)) {
        if (word == "no" || word == "non")
            return false;
        for (std::string_view rest = nouns; !rest.empty();)
            if (is_noun(word, take_word(rest)))
                return true;
    }
    return false;
}

std::optional<LevelRole> role_by_words(std::string_view label) {
    for (const auto& [role, nouns] : role_words)
        if (mentions(label, nouns))
            return role;
    return std::nullopt;
}

bool is_marked_solid(const Labels& labels) {
    return std::any_of(labels.properties.begin(), labels.properties.end(), [](const auto& property) {
        return (property.second == "true" && mentions(property.first, collision_words)) ||
               (property.second == "false" && mentions(property.first, "walkable passable"));
    });
}

/// "12" or "10-19".
std::optional<std::pair<double, double>> range_of(std::string_view key) {
    const std::size_t dash = key.find('-');
    const std::optional<double> first = read_number(trimmed(key.substr(0, dash)));
    const std::optional<double> last =
        dash == std::string_view::npos ? first : read_number(trimmed(key.substr(dash + 1)));
    if (!first || !last || *first < 1 || *last < *first || *last > tile_id_mask)
        return std::nullopt;
    return std::pair(*first, *last);
}

/// The names by which a pack may call a layer, the most particular first.
std::vector<std::string> names_for(const TiledLayer& layer) {
    std::string path;
    for (const std::string& group : layer.groups)
        path += group + "/";
    std::vector<std::string> names{path + layer.labels.name, layer.labels.name};
    names.insert(names.end(), layer.groups.rbegin(), layer.groups.rend());
    return names;
}

const Entry<LevelMeaning>* entry_for(const LevelLayer& mapping, const Labels& labels, std::uint32_t tile) {
    for (const std::string& label : {labels.name, labels.class_name})
        for (const Entry<LevelMeaning>& entry : mapping.names)
            if (!label.empty() && entry.name == label)
                return &entry;
    for (auto entry = mapping.tiles.rbegin(); entry != mapping.tiles.rend(); ++entry)
        if (const auto range = range_of(entry->name.text);
            range && tile >= range->first && tile <= range->second)
            return &*entry;
    return nullptr;
}

void read_properties(const Labels& labels, LevelMeaning& meaning) {
    meaning.sealed = meaning.sealed || labels.property("sealed") == "true";
    if (const auto storeys = read_number(labels.property("storeys")); storeys && meaning.storeys == 1)
        meaning.storeys = static_cast<int>(std::clamp(*storeys, 1.0, 200.0));
    if (const auto capacity = read_number(labels.property("capacity")); capacity && !meaning.capacity)
        meaning.capacity = static_cast<std::uint32_t>(std::clamp(*capacity, 0.0, 1e6));
}

std::string_view name_in(const Labels& labels) {
    return labels.name.empty() ? labels.property("name") : labels.name;
}

} // namespace

TiledInterpreter::TiledInterpreter(const Input& input, const TiledMap& map) : input_(input), map_(map) {
    for (const Entry<LevelLayer>& mapping : input.source.layers) {
        check_mapping(mapping);
        if (mapping.value.role)
            mapped_roles_.insert(*mapping.value.role);
    }
    has_collision_layer_ = std::any_of(map.layers.begin(), map.layers.end(), [&](const TiledLayer& layer) {
        return mapping_of(layer) == nullptr && mentions(layer.labels.name, collision_words);
    });
}

void TiledInterpreter::check_mapping(const Entry<LevelLayer>& mapping) const {
    Diagnostics& diagnostics = input_.diagnostics;
    std::set<std::string> layer_names;
    std::set<std::string_view> labels;
    std::set<double> tiles;
    for (const TiledLayer& layer : map_.layers) {
        const std::vector<std::string> names = names_for(layer);
        layer_names.insert(names.begin(), names.end());
        if (std::find(names.begin(), names.end(), trimmed(mapping.name.text)) == names.end())
            continue;
        layer.for_each_tile([&](Cell, std::uint32_t tile) { tiles.insert(tile); });
        for (const TiledShape& shape : layer.shapes) {
            tiles.insert(shape.tile);
            labels.insert({shape.labels.name, shape.labels.class_name});
        }
    }
    if (!layer_names.contains(std::string(trimmed(mapping.name.text))))
        return diagnostics.error(
            mapping.name.where, fmt::format("the map has no layer {}", in_quotes(mapping.name.text)),
            suggest(mapping.name.text,
                    std::vector<std::string_view>(layer_names.begin(), layer_names.end())));
    for (const auto& [key, meaning] : mapping.value.tiles) {
        const auto range = range_of(key.text);
        if (!range)
            diagnostics.error(key.where, fmt::format("{} is not a tile id", in_quotes(key.text)),
                              "write a global id from 1 up, without flip flags, or a range such as 10-19");
        else if (tiles.lower_bound(range->first) == tiles.upper_bound(range->second))
            diagnostics.warning(
                key.where, fmt::format("layer {} has no tile {}", in_quotes(mapping.name.text), key.text),
                "a global id is the id in the tileset plus that tileset's firstgid");
    }
    for (const auto& [id, tile] : map_.tiles)
        labels.insert(tile.labels.class_name);
    labels.erase("");
    for (const auto& [key, meaning] : mapping.value.names)
        if (!labels.contains(key.text))
            diagnostics.error(key.where,
                              fmt::format("nothing in layer {} has the name or class {}",
                                          in_quotes(mapping.name.text), in_quotes(key.text)),
                              suggest(key.text, std::vector(labels.begin(), labels.end())));
}

const LevelLayer* TiledInterpreter::mapping_of(const TiledLayer& layer) const {
    for (const std::string& name : names_for(layer))
        for (const Entry<LevelLayer>& mapping : input_.source.layers)
            if (trimmed(mapping.name.text) == name)
                return &mapping.value;
    return nullptr;
}

std::optional<LevelRole> TiledInterpreter::role_by_name(const TiledLayer& layer) const {
    std::vector<std::string_view> labels{layer.labels.class_name, layer.labels.name};
    labels.insert(labels.end(), layer.groups.rbegin(), layer.groups.rend());
    for (const std::string_view label : labels) {
        std::optional<LevelRole> role = role_by_words(label);
        // Beside a collision layer, a layer of walls is only their picture, doorways included.
        if (role == LevelRole::wall && has_collision_layer_ && layer.shapes.empty() &&
            !mentions(label, collision_words))
            return std::nullopt;
        if (!role && !layer.shapes.empty())
            role = role_by_kind(label, input_.source);
        if (role)
            return mapped_roles_.contains(*role) ? std::nullopt : role;
    }
    return std::nullopt;
}

std::optional<LevelRole> TiledInterpreter::guess_role(const TiledLayer& layer, const Labels& labels,
                                                      bool collides) {
    const auto by_label = [&](std::string_view label) {
        // A "wall shelf" is a shelf, and a "shop wall" is a wall.
        const std::vector<std::string> words = words_of(label);
        const std::optional<LevelRole> role = words.empty() ? std::nullopt : role_by_words(words.back());
        const std::optional<LevelRole> kind = role_by_kind(label, input_.source);
        return role ? role : kind ? kind : role_by_words(label);
    };
    const std::optional<LevelRole> layer_role =
        is_marked_solid(layer.labels) ? LevelRole::wall : role_by_name(layer);
    std::optional<LevelRole> role = role_called(labels.property("role"));
    if (!role)
        role = role_called(layer.labels.property("role"));
    if (!role && layer_role != LevelRole::wall)
        role = by_label(labels.property("kind").empty() ? labels.class_name : labels.property("kind"));
    if (!role && (collides || is_marked_solid(labels)) && !mapped_roles_.contains(LevelRole::wall))
        role = LevelRole::wall;
    // Tiled itself calls every new layer of shapes an "Object Layer", so that word says little.
    if (!role && layer_role.value_or(LevelRole::object) == LevelRole::object)
        role = by_label(name_in(labels));
    if (role || !layer_role)
        return role;
    if (layer_role != LevelRole::object)
        guessed_layers_[*layer_role].insert(layer.labels.name);
    return layer_role;
}

TiledInterpreter::Reading TiledInterpreter::read(const TiledLayer& layer, const Labels& labels,
                                                 std::uint32_t tile, bool collides, int line) {
    const LevelLayer* mapping = mapping_of(layer);
    const Entry<LevelMeaning>* entry = mapping != nullptr ? entry_for(*mapping, labels, tile) : nullptr;
    if (entry == nullptr && mapping != nullptr && !(mapping->tiles.empty() && mapping->names.empty()))
        return {{.role = LevelRole::ignore}};

    Reading reading = entry != nullptr ? Reading{entry->value, "=" + entry->name.text, true} : Reading{};
    LevelMeaning& meaning = reading.meaning;
    if (!meaning.role && mapping != nullptr)
        meaning.role = mapping->role;
    if (!meaning.role)
        meaning.role = guess_role(layer, labels, collides);
    if (!meaning.role && entry != nullptr)
        input_.diagnostics.error(entry->name.where,
                                 fmt::format("it is not clear what {} is", in_quotes(entry->name.text)),
                                 "give it or its layer a role, such as `role: place`");
    if (meaning.role == LevelRole::object && meaning.kind.empty())
        meaning.kind = meaning.name;
    if (meaning.name.empty())
        meaning.name = {std::string(name_in(labels)), entry != nullptr ? entry->name.where : input_.at(line)};
    guess_kind(meaning, {labels.property("kind"), labels.class_name, meaning.name.text, layer.labels.name},
               input_.source);
    read_properties(labels, meaning);

    const std::string label = labels.class_name.empty() ? std::string(name_in(labels)) : labels.class_name;
    if (meaning.role == LevelRole::object && meaning.kind.empty())
        meaning.role.reset();
    if (!meaning.role &&
        (!label.empty() || !layer.shapes.empty() || role_by_name(layer) || mapping != nullptr))
        left_out_.insert(label.empty() ? layer.labels.name : label);
    meaning.role = meaning.role.value_or(LevelRole::ignore);
    if (entry == nullptr)
        reading.key =
            label.empty() ? fmt::format("#{}", tile) : fmt::format("'{}'{}", label, meaning.name.text);
    return reading;
}

TiledInterpreter::Reading TiledInterpreter::of_tile(const TiledLayer& layer, std::uint32_t tile) {
    const auto found = map_.tiles.find(tile);
    const TiledTile known = found == map_.tiles.end() ? TiledTile() : found->second;
    Reading reading = read(layer, known.labels, tile, known.collides, layer.line);
    if (reading.meaning.role == LevelRole::object && !reading.is_mapped)
        reading.meaning.sealed = known.collides || is_marked_solid(known.labels);
    return reading;
}

TiledInterpreter::Reading TiledInterpreter::of_shape(const TiledLayer& layer, const TiledShape& shape) {
    const auto tile = map_.tiles.find(shape.tile);
    const bool collides = tile != map_.tiles.end() && tile->second.collides;
    Reading reading = read(layer, shape.labels, shape.tile, collides, shape.line);
    if (reading.meaning.role == LevelRole::object && (collides || is_marked_solid(shape.labels)))
        reading.meaning.sealed = true;
    return reading;
}

void TiledInterpreter::note_assumptions() const {
    for (const auto& [role, layers] : guessed_layers_)
        input_.diagnostics.note(input_.at(),
                                fmt::format("took {} for {}s, by name", listed(layers),
                                            choices_of(role)[static_cast<std::size_t>(role)]),
                                "say otherwise under level.layers");
    if (!left_out_.empty())
        input_.diagnostics.note(
            input_.at(), fmt::format("left out what is of no known kind: {}", listed(left_out_)),
            "map it under level.layers, or add its word to level.object_words or level.place_words");
}

} // namespace kith::importing
