/// The encodings of a Tiled layer's tiles.
#include "import/encodings.hpp"
#include "import/tiled_map.hpp"

#include <cmath>

namespace kith::importing {

namespace {

using Tiles = std::vector<std::uint32_t>;

bool is_tile(double number) {
    return number >= 0 && number <= UINT32_MAX && number == std::floor(number);
}

constexpr const char* tile_remedy = "a tile is a whole number, and 0 is no tile";

Tiles from_numbers(const Input& input, const Element& data) {
    Tiles tiles;
    if (!data.items.empty())
        input.fail(data.items.front().line, "this is not a tile", tile_remedy);
    for (const double number : data.numbers) {
        if (!is_tile(number))
            input.fail(data.line, fmt::format("entry {} of this layer is not a tile", tiles.size() + 1),
                       tile_remedy);
        tiles.push_back(static_cast<std::uint32_t>(number));
    }
    return tiles;
}

Tiles from_csv(const Input& input, const Element& data) {
    constexpr std::string_view separators = ", \t";
    Tiles tiles;
    Lines lines(data.text);
    for (std::string_view line; lines.next(line);) {
        for (std::string_view word; !(word = take_word(line, separators)).empty();) {
            const double number = read_number(word).value_or(-1);
            if (!is_tile(number))
                input.fail(data.line + lines.number() - 1, fmt::format("{} is not a tile", in_quotes(word)),
                           tile_remedy);
            tiles.push_back(static_cast<std::uint32_t>(number));
        }
    }
    return tiles;
}

Tiles from_binary(const Input& input, const Element& data, const Element& compression, std::size_t count) {
    std::optional<std::string> bytes = from_base64(data.text);
    if (!bytes)
        input.fail(data.line, "the layer's data is not valid base64");
    if (compression.text == "zlib" || compression.text == "gzip")
        bytes = from_zlib_or_gzip(*bytes, 4 * count);
    else if (compression.text == "zstd")
        bytes = from_zstd(*bytes, 4 * count);
    else if (!compression.text.empty())
        input.fail(compression.line,
                   fmt::format("the compression {} is unknown", in_quotes(compression.text)),
                   "use zlib, gzip, zstd or none");
    if (!bytes)
        input.fail(data.line, fmt::format("the layer's {} data does not unpack to its {}", compression.text,
                                          counted(count, "tile")));
    Tiles tiles(bytes->size() / 4);
    for (std::size_t i = 0; i < tiles.size(); ++i)
        tiles[i] = little_endian(std::string_view(*bytes).substr(4 * i, 4));
    return tiles;
}

} // namespace

Tiles decode_tiles(const Input& input, const Element& layer, const Element& holder, std::size_t count) {
    const Element& data = holder["data"];
    const Element& encoding = layer["encoding"];
    Tiles tiles;
    if (data.shape != Element::Shape::scalar)
        tiles = from_numbers(input, data);
    else if (encoding.text == "csv")
        tiles = from_csv(input, data);
    else if (encoding.text == "base64")
        tiles = from_binary(input, data, layer["compression"], count);
    else
        input.fail(data.line, fmt::format("the encoding {} is unknown", in_quotes(encoding.text)),
                   "use csv or base64");
    if (tiles.size() != count)
        input.fail(holder.line,
                   fmt::format("layer {} has {} here, but its width and height call for {}",
                               in_quotes(layer["name"].text), counted(tiles.size(), "tile"), count),
                   "make them agree, or save the map from Tiled again");
    for (std::uint32_t& tile : tiles)
        tile &= tile_id_mask;
    return tiles;
}

} // namespace kith::importing
