#include "space/level/source.hpp"

namespace kith {

void describe(Fields<LevelMeaning>& fields) {
    fields
        .add("name", &LevelMeaning::name,
             "The name of a place, or of the person who starts at a spawn. For an object, its kind.")
        .shorthand();
    fields.add("role", &LevelMeaning::role, "What it becomes, where its layer does not say.");
    fields.add("kind", &LevelMeaning::kind, "A kind from the pack's places or objects.");
    fields.add("sealed", &LevelMeaning::sealed,
               "Whether it is solid. A sealed place is entered at a door outside it.");
    fields.add("storeys", &LevelMeaning::storeys, "How many floors a place has.").range(1, 200);
    fields.add("capacity", &LevelMeaning::capacity, "How many can live in a place.").range(0, 1e6);
    fields.add("swap", &LevelMeaning::swap,
               "Object kinds that become another kind in this place, such as `bed: double_bed`.");
}

void describe(Fields<LevelLayer>& fields) {
    fields.add("role", &LevelLayer::role, "What its tiles or shapes become.").shorthand();
    fields.add("tiles", &LevelLayer::tiles,
               "Meanings by global tile id, or by a range such as `10-19`. With `tiles` or `names`, whatever "
               "is in neither is left out.");
    fields.add("names", &LevelLayer::names, "Meanings by the name or class of a shape or a tile.");
}

void describe(Fields<LevelSource>& fields) {
    fields.add("file", &LevelSource::file, "The level's file, relative to this one.").shorthand();
    fields.add("cell_size", &LevelSource::cell_m, "The side of a cell of a Tiled map or a grid.")
        .unit("m")
        .range(0.01, 100);
    fields.add("scale", &LevelSource::scale, "The length of one unit of a model, or of plain GeoJSON.")
        .unit("m")
        .range(1e-6, 1e4);
    fields.add("up", &LevelSource::up, "The axis of a model that points up. Left out, its floors decide.");
    fields.add("offset", &LevelSource::offset, "Moves the whole level by x, y and z.")
        .unit("m")
        .range(-1e7, 1e7);
    fields
        .add("origin", &LevelSource::origin_degrees,
             "The longitude and latitude that a street map puts at x = 0, z = 0. Left out, its centre.")
        .unit("degrees")
        .range(-180, 180);
    fields.add("storey_height", &LevelSource::storey_m, "From one floor of a mapped building to the next.")
        .unit("m")
        .range(2, 20);
    fields.add("layers", &LevelSource::layers, "What the layers of a Tiled map are, by name.");
    fields.add("nodes", &LevelSource::nodes,
               "What the nodes of a model are, by name. A name that ends in `*` matches any ending.");
    fields.add("place_words", &LevelSource::place_words,
               "The kind of place that a word in a level's own names and classes stands for.");
    fields.add("object_words", &LevelSource::object_words,
               "The kind of object that a word in a level's own names and classes stands for.");
    fields.add("building_tags", &LevelSource::building_tags,
               "The kind of a building or a business on a street map, by `key=value` or `key=*`. The last "
               "match wins, and `none` makes no place.");
    fields.add("ground_tags", &LevelSource::ground_tags,
               "The kind of an open area on a street map, written as for `building_tags`.");
}

} // namespace kith
