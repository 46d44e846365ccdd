/// A Tiled map in XML or JSON, and after `---` the tileset or template that it may call `other`.
#include "content/bind.hpp"
#include "fuzz/target.hpp"
#include "import/document.hpp"
#include "import/import.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>

namespace kith::fuzz {
namespace {

constexpr const char* walled_house =
    R"(<map width='4' height='3' tilewidth='10' tileheight='10' orientation='isometric'>
<tileset firstgid='1' source='other'/>
<group name='Ground' offsetx='5'>
<layer name='Collision' width='4' height='3'><data encoding='csv'>1,1,1,1,1,0,0,1,1,0,1,1</data></layer>
<layer name='Buildings' width='2' height='1'><data encoding='base64'>AgAAAAIAAAA=</data></layer>
<layer name='Rooms' width='1' height='1'><data encoding='base64' compression='zlib'>eJxjZGBgAAAACAAC</data></layer>
</group>
<objectgroup name='Places'><object name='Home' type='house' x='0' y='0' width='30' height='30' rotation='10'>
<properties><property name='storeys' value='2'/></properties><ellipse/></object>
<object class='room' x='5' y='5'><polygon points='0,0 9,0 9,9'/></object>
<object type='wall' x='1' y='1'><polyline points='0,0 20,0 20,9'/></object>
<object type='door' x='9' y='9'><point/></object><object gid='2' x='20' y='20'/></objectgroup></map>
---
<tileset objectalignment='top'><tile id='1' type='bed'><objectgroup><object/></objectgroup></tile></tileset>)";

constexpr const char* endless_yard = R"({"type":"map","infinite":true,"tilewidth":8,"tileheight":8,
"tilesets":[{"firstgid":1,"tiles":[{"id":0,"type":"wall"},{"id":1,"class":"house"}]}],"layers":[
{"type":"tilelayer","name":"Walls","chunks":[{"x":-2,"y":0,"width":2,"height":2,"data":[1,0,2,1]}]},
{"type":"objectgroup","name":"Things","objects":[{"template":"other","x":1,"y":2},
{"name":"Ann","type":"spawn","x":3,"y":3,"point":true},
{"type":"shop","x":0,"y":0,"polygon":[{"x":0,"y":0},{"x":20,"y":0},{"x":9,"y":30}],
"properties":[{"name":"capacity","value":3}]}]}]}
---
{"object":{"type":"bed","width":8,"height":16}})";

/// What layers and classes mean in the pack `base`.
LevelSource base_meanings() {
    Diagnostics diagnostics;
    const Node file = parse_yaml(files_in("packs/base", "level.yaml").at(0), "level.yaml", diagnostics);
    LevelSource source;
    bind_node(*file.find("level"), source, "level", diagnostics);
    return source;
}

bool looks_outside(const importing::Element& element) {
    return leads_outside(element.text) ||
           std::any_of(element.items.begin(), element.items.end(), looks_outside);
}

bool is_confined(const std::string& map, bool is_json, const LevelSource& source) {
    Diagnostics ignored;
    importing::Input input{"map", map, source, ignored};
    bool is_inside = true;
    if (decode(input))
        input.attempt([&] {
            is_inside =
                !looks_outside(is_json ? parse_level_json(input, input.bytes) : parse_tiled_xml(input));
        });
    return is_inside;
}

void check_level(const Level& level) {
    for (const Point& vertex : level.vertices)
        expect(std::isfinite(vertex.x + vertex.y + vertex.z), "a vertex is finite");
    for (std::size_t i = 0; i < level.places.size(); ++i) {
        const LevelPlace& place = level.places[i];
        expect(!place.parent || *place.parent < i, "a place follows its parent");
        expect(place.outline.size() >= 3 && std::isfinite(area_of(place.outline)), "a place has an outline");
    }
    for (const LevelObject& object : level.objects)
        expect(!object.place || *object.place < level.places.size(), "an object's place exists");
}

void feed_map(std::string_view input) {
    static const LevelSource source = base_meanings();
    const Strings parts = split(input, "\n---\n");
    const bool is_json = input.starts_with('{');
    if (!is_confined(parts[0], is_json, source))
        return;
    const std::filesystem::path map = scratch_folder() / (is_json ? "map.tmj" : "map.tmx");
    for (const auto& [path, bytes] : {std::pair(map, parts[0]), {scratch_folder() / "other", parts.back()}}) {
        std::filesystem::remove(path); // Some file systems flush a file that is overwritten.
        std::ofstream(path, std::ios::binary) << bytes;
    }
    Diagnostics diagnostics;
    check_level(import_level(map, source, diagnostics));
    expect_readable(diagnostics);
}

Strings map_seeds() {
    Strings seeds = joined({{walled_house, endless_yard}, files_in("examples", ".tmx")});
    const auto add_map = [&](const char* before, const std::string& text, const char* after) {
        seeds.push_back(fmt::format("<map width='2' height='2' tilewidth='10' tileheight='10'>{}{}{}</map>",
                                    before, text, after));
    };
    for (const std::string& text : literals_in("tests/import", "tiled")) {
        if (text.starts_with("<map") || text.starts_with('{'))
            seeds.push_back(text);
        else if (text.starts_with("<object ") || text.starts_with("\n<object "))
            add_map("<objectgroup name='Places'>", text, "</objectgroup>");
        else if (text.starts_with("<data"))
            add_map("<layer name='Walls' width='2' height='2'>", text, "</layer>");
        else if (text.starts_with('<'))
            add_map("", text, "");
    }
    return seeds;
}

Strings map_words() {
    Strings words = joined({literals_in("tools/import", "tiled"), literals_in("tools/import", "tmx")});
    add_names(type_of<LevelSource>(), words);
    return joined({words, split("1e9 -1e7 1e-9 0.5 65536 4294967295 nan", " ")});
}

} // namespace

const Target tiled_target{feed_map, map_seeds, map_words};

} // namespace kith::fuzz
