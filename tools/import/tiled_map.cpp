#include "import/tiled_map.hpp"

#include "core/files.hpp"

#include <glm/common.hpp>

#include <cmath>

namespace kith::importing {

namespace {

constexpr std::int64_t farthest_cell = 10'000'000;

/// Keeps what `labels` has where `element` does not say otherwise, as a shape inherits from its template.
void read_labels(const Element& element, Labels& labels) {
    if (!element["name"].text.empty())
        labels.name = trimmed(element["name"].text);
    for (const std::string_view key : {"type", "class"})
        if (!element[key].text.empty())
            labels.class_name = element[key].text;
    for (const Element& property : element["properties"].items) {
        // Before Tiled 1.2, properties were a map from name to value.
        const bool is_pair = property.shape == Element::Shape::scalar;
        labels.properties[lower_case(is_pair ? property.key : property["name"].text)] =
            is_pair ? property.text : property["value"].text;
    }
}

Outline ellipse(Point2 size) {
    constexpr int corners = 24;
    Outline outline;
    for (int i = 0; i < corners; ++i)
        outline.push_back(size * (Point2(cosine(2 * pi * i / corners), sine(2 * pi * i / corners)) + 1.0) /
                          2.0);
    return outline;
}

/// The part of a tile object's picture that stands at its position, from its top left, in pictures.
Point2 anchor_of(std::string_view alignment) {
    return {alignment.ends_with("left")    ? 0
            : alignment.ends_with("right") ? 1
                                           : 0.5,
            alignment.starts_with("top")      ? 0
            : alignment.starts_with("bottom") ? 1
                                              : 0.5};
}

class MapReader {
public:
    MapReader(const Input& input, const Element& root) : input_(input), root_(root) {}

    TiledMap read() {
        read_header();
        for (const Element& tileset : maps_at(input_, root_, "tilesets"))
            input_.attempt([&] { read_tileset(tileset); });
        read_group(root_, {}, {});
        if (root_["infinite"].is_true())
            fit_to_content();
        return std::move(map_);
    }

private:
    void read_header() {
        if (const std::string& type = root_["type"].text; !type.empty() && type != "map")
            input_.fail(root_.line, fmt::format("this file holds a {}, not a Tiled map", in_quotes(type)),
                        "name the map's own file");
        const Element& orientation = root_["orientation"];
        is_isometric_ = orientation.text == "isometric";
        if (!is_isometric_ && !orientation.text.empty() && orientation.text != "orthogonal")
            input_.fail(
                orientation.line,
                fmt::format("the map is {}, so its cells are not squares", in_quotes(orientation.text)),
                "use an orthogonal or an isometric map");
        tile_pixels_ = {integer_at(input_, root_, "tilewidth", 1, 65536),
                        integer_at(input_, root_, "tileheight", 1, 65536)};
        if (!root_["infinite"].is_true())
            map_.size = size_of(root_);
    }

    Cell size_of(const Element& element) const {
        const std::int64_t columns = integer_at(input_, element, "width", 1, limit::grid_cells);
        const std::int64_t rows = integer_at(input_, element, "height", 1, limit::grid_cells);
        input_.check_limit(element.line, columns * rows, limit::grid_cells, "cells");
        return {columns, rows};
    }

    /// A tileset or a template. One that is missing has no content, as a map may not need it.
    const Element& external(const Element& reference) {
        const std::filesystem::path path =
            (input_.path.parent_path() / path_from(reference.text)).lexically_normal();
        const auto [entry, is_new] = externals_.try_emplace(path);
        if (!is_new)
            return entry->second;
        Diagnostics unread;
        if (std::optional<std::string> bytes = read_file(path, limit::file_bytes, {}, unread)) {
            Input file{path, std::move(*bytes), input_.source, input_.diagnostics};
            if (decode(file))
                entry->second = trimmed(file.bytes).starts_with('{') ? parse_level_json(file, file.bytes)
                                                                     : parse_tiled_xml(file);
        } else {
            input_.diagnostics.note(
                input_.at(reference.line),
                fmt::format("went without {}, which cannot be read", in_quotes(reference.text)),
                "supply it if the level needs its classes, properties or shapes");
        }
        return entry->second;
    }

    void read_tileset(const Element& reference) {
        const auto first =
            static_cast<std::uint32_t>(integer_at(input_, reference, "firstgid", 1, tile_id_mask));
        const Element& tileset = reference.has("source") ? external(reference["source"]) : reference;
        const std::string& alignment = tileset["objectalignment"].text;
        const std::string_view usual = is_isometric_ ? "bottom" : "bottomleft";
        anchors_[first] = anchor_of(alignment.empty() || alignment == "unspecified" ? usual : alignment);
        for (const Element& tile : tileset["tiles"].items) {
            const double id = read_number(tile.has("id") ? tile["id"].text : tile.key).value_or(-1);
            if (id < 0 || id > tile_id_mask)
                continue;
            input_.check_limit(reference.line, ++labelled_tiles_, limit::things, "tiles with properties");
            TiledTile& known = map_.tiles[first + static_cast<std::uint32_t>(id)];
            read_labels(tile, known.labels);
            known.collides = !tile["objectgroup"]["objects"].items.empty();
        }
    }

    Point2 pair_at(const Element& element, std::string_view x, std::string_view y,
                   Point2 otherwise = {}) const {
        return {number_at(input_, element, x, otherwise.x), number_at(input_, element, y, otherwise.y)};
    }

    /// A layer's offset is on the screen, where an isometric map's axes run diagonally.
    Point2 offset_of(const Element& layer) const {
        const Point2 tiles = pair_at(layer, "offsetx", "offsety") / tile_pixels_;
        return is_isometric_ ? Point2(tiles.y + tiles.x, tiles.y - tiles.x) : tiles;
    }

    void check_reach(int line, Point2 cell) const {
        if (std::max(std::abs(cell.x), std::abs(cell.y)) > farthest_cell)
            input_.fail(line, fmt::format("this lies more than {} cells from the origin", farthest_cell),
                        "move it nearer");
    }

    void read_group(const Element& group, const std::vector<std::string>& groups, Point2 offset) {
        for (const Element& layer : maps_at(input_, group, "layers"))
            if (!input_.is_hopeless())
                input_.attempt([&] { read_layer(layer, groups, offset + offset_of(layer)); });
    }

    void read_layer(const Element& element, std::vector<std::string> groups, Point2 offset) {
        constexpr std::size_t most_layers = 1000;
        input_.check_limit(element.line, map_.layers.size() + 1, most_layers, "layers");
        const std::string& type = element["type"].text;
        TiledLayer layer{{}, groups, element.line};
        read_labels(element, layer.labels);
        layer.labels.class_name = element["class"].text;
        if (type == "group") {
            groups.push_back(layer.labels.name);
            read_group(element, groups, offset);
        } else if (type == "tilelayer") {
            read_tiles(element, offset, map_.layers.emplace_back(std::move(layer)));
        } else if (type == "objectgroup") {
            std::vector<TiledShape>& shapes = map_.layers.emplace_back(std::move(layer)).shapes;
            for (const Element& object : maps_at(input_, element, "objects"))
                if (!object.has("text") && !input_.is_hopeless())
                    input_.attempt([&] { shapes.push_back(read_shape(object, offset)); });
        } else if (type != "imagelayer") {
            input_.fail(element.line, fmt::format("the layer type {} is unknown", in_quotes(type)),
                        "use tilelayer, objectgroup, imagelayer or group");
        }
    }

    void read_tiles(const Element& element, Point2 offset, TiledLayer& layer) {
        const Point2 whole = glm::round(offset);
        if (whole != offset)
            input_.diagnostics.note(
                input_.at(element.line),
                fmt::format("rounded the offset of layer {} to whole cells", in_quotes(layer.labels.name)));
        const auto add_chunk = [&](const Element& holder) {
            const Cell size = size_of(holder);
            const Point2 corner = pair_at(holder, "x", "y") + whole;
            check_reach(holder.line, corner);
            cells_ += static_cast<std::size_t>(size.x * size.y);
            input_.check_limit(holder.line, cells_, limit::layer_cells, "cells in all layers together");
            layer.chunks.push_back({corner, size.x, decode_tiles(input_, element, holder, size.x * size.y)});
        };
        for (const Element& chunk : maps_at(input_, element, "chunks"))
            add_chunk(chunk);
        if (!element.has("chunks") && (element.has("data") || !root_["infinite"].is_true()))
            add_chunk(element);
    }

    /// In pixels from the object's position, before it is turned.
    Outline corners_of(const Element& object, const Element& model, TiledShape& shape) const {
        const auto either = [&](std::string_view key) -> const Element& {
            return object.has(key) ? object : model;
        };
        const Point2 size = pair_at(object, "width", "height", pair_at(model, "width", "height"));
        for (const std::string_view key : {"polygon", "polyline"}) {
            Outline corners;
            for (const Element& point : maps_at(input_, either(key), key))
                corners.push_back(pair_at(point, "x", "y"));
            input_.check_limit(object.line, corners.size(), limit::shape_corners, "corners in a shape");
            if (!corners.empty()) {
                shape.is_closed = key == "polygon";
                return corners;
            }
        }
        if (either("gid").has("gid")) {
            const auto tileset = anchors_.upper_bound(shape.tile);
            const Point2 anchor = tileset == anchors_.begin() ? Point2(0, 1) : std::prev(tileset)->second;
            // An isometric picture stands upright, and says nothing of the ground that it covers.
            const Point2 covered = is_isometric_      ? Point2(tile_pixels_.y)
                                   : size == Point2() ? tile_pixels_
                                                      : size;
            const Point2 low = -covered * (is_isometric_ ? Point2(anchor.y) : anchor);
            return rectangle(low, low + covered);
        }
        if (either("point")["point"].is_true() || size == Point2())
            return {Point2()};
        return either("ellipse")["ellipse"].is_true() ? ellipse(size) : rectangle({}, size);
    }

    TiledShape read_shape(const Element& object, Point2 offset) {
        input_.check_limit(object.line, ++shapes_, limit::things, "shapes");
        const Element& model = object.has("template") ? external(object["template"])["object"] : object;
        TiledShape shape{{}, object.line};
        shape.tile =
            static_cast<std::uint32_t>(integer_at(input_, object, "gid", 0, UINT32_MAX, 0)) & tile_id_mask;
        if (const auto tile = map_.tiles.find(shape.tile); tile != map_.tiles.end())
            shape.labels = tile->second.labels;
        read_labels(model, shape.labels);
        read_labels(object, shape.labels);

        const double turn =
            std::fmod(number_at(input_, object, "rotation", number_at(input_, model, "rotation", 0)), 360) *
            pi / 180;
        const Point2 right = turn == 0 ? Point2(1, 0) : Point2(cosine(turn), sine(turn));
        const Point2 position = pair_at(object, "x", "y");
        const Point2 cell_pixels = is_isometric_ ? Point2(tile_pixels_.y) : tile_pixels_;
        shape.corners = corners_of(object, model, shape);
        check_untangled(input_, object.line, shape.corners);
        for (Point2& corner : shape.corners) {
            corner =
                (position + right * corner.x + Point2(-right.y, right.x) * corner.y) / cell_pixels + offset;
            check_reach(object.line, corner);
        }
        return shape;
    }

    void fit_to_content() {
        Cell low(INT32_MAX);
        Cell high(INT32_MIN);
        const auto include = [&](Cell from, Cell to) {
            low = glm::min(low, from), high = glm::max(high, to);
        };
        for (const TiledLayer& layer : map_.layers) {
            layer.for_each_tile([&](Cell cell, std::uint32_t) { include(cell, cell + 1); });
            for (const TiledShape& shape : layer.shapes)
                for (const Point2& corner : shape.corners)
                    include(glm::floor(corner), glm::ceil(corner));
        }
        if (input_.diagnostics.failed())
            return;
        if (low.x > high.x)
            input_.fail(root_.line, "this infinite map is empty", "paint some ground");
        map_.corner = low;
        map_.size = glm::max(high - low, 1);
        input_.check_limit(root_.line, std::int64_t{map_.size.x} * map_.size.y, limit::grid_cells, "cells");
    }

    const Input& input_;
    const Element& root_;
    TiledMap map_;
    bool is_isometric_ = false;
    Point2 tile_pixels_{};
    std::map<std::uint32_t, Point2> anchors_; ///< By the first id of each tileset.
    std::map<std::filesystem::path, Element> externals_;
    std::size_t cells_ = 0;
    std::size_t shapes_ = 0;
    std::size_t labelled_tiles_ = 0;
};

} // namespace

std::string_view Labels::property(std::string_view key) const {
    const auto found = properties.find(key);
    return found == properties.end() ? std::string_view() : found->second;
}

TiledMap read_tiled_map(const Input& input, const Element& root) {
    return MapReader(input, root).read();
}

} // namespace kith::importing
