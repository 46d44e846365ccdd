#include "setup.hpp"

#include <array>
#include <cstdio>
#include <deque>
#include <string_view>

namespace {

constexpr double wall_height_m = 3;

/// A real game would read this from its own archive.
constexpr std::string_view pack = R"(
name: village
extends: base
population: 14
clock: {start: "7:20"}
needs: {drink: {decay: 0.5}}                 # It is a hot day,
objects: {sink: {actions: [wash, do_chores]}} # and only the well has water to drink.
)";

/// The level as Kith takes it. A definition only points to its arrays, so this holds them.
class LevelDef {
public:
    explicit LevelDef(const Level& level) {
        for (const Box& wall : level.walls)
            blocks_.push_back({outline_of(wall), wall_height_m});
        for (const Plot& plot : level.plots) {
            kith_level_place& place = places_.emplace_back();
            place.name = plot.name;
            place.kind = plot.kind;
            place.outline = outline_of(plot.box);
            place.door = keep({plot.door});
        }
        for (const Prop& prop : level.props)
            objects_.push_back({prop.kind, to_kith(prop.spots.front()), &places_[prop.plot], keep(prop.spots),
                                prop.spots.size()});

        def.vertices = outline_of(level.ground).corners;
        def.vertex_count = 4;
        def.indices = floor.data();
        def.triangle_count = 2;
        def.blocks = blocks_.data();
        def.block_count = blocks_.size();
        def.places = places_.data();
        def.place_count = places_.size();
        def.objects = objects_.data();
        def.object_count = objects_.size();
    }

    kith_level_def def = kith_default_level_def();

private:
    static constexpr std::array<std::uint32_t, 6> floor{0, 1, 2, 0, 2, 3};

    const kith_vec3* keep(const std::vector<b2Vec2>& points) {
        std::vector<kith_vec3>& kept = points_.emplace_back();
        for (const b2Vec2& point : points)
            kept.push_back(to_kith(point));
        return kept.data();
    }

    kith_outline outline_of(const Box& box) {
        return {keep({box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}}), 4};
    }

    std::deque<std::vector<kith_vec3>> points_;
    std::vector<kith_level_block> blocks_;
    std::vector<kith_level_place> places_;
    std::vector<kith_level_object> objects_;
};

} // namespace

kith::World open_world(const Level& level, ThreadPool& threads, const std::string* save) {
    kith_world_def def = kith_default_world_def();
    def.frame = {KITH_PLUS_X, KITH_PLUS_Z, KITH_PLUS_Y, false, 1}; // Right, up, forward, winding, units.

    const kith_file file{"village/pack.yaml", pack.data(), pack.size()};
    def.files = &file;
    def.file_count = 1;
    def.pack = "village";

    const LevelDef level_def(level);
    def.level_def = &level_def.def;

    def.task_user = &threads;
    def.start_task = [](kith_task* task, void* context, size_t count, void* user) {
        static_cast<ThreadPool*>(user)->start(task, context, count);
        return user;
    };
    def.finish_task = [](void* started, void*) { static_cast<ThreadPool*>(started)->finish(); };

    def.log = [](kith_log_level, const char* text, void*) { std::fprintf(stderr, "kith: %s\n", text); };

    if (save != nullptr)
        return kith::World::load(def, save->data(), save->size()).or_throw();
    return kith::World::create(def).or_throw();
}
