/// The `save` scene: a city of 100,000 in its second day, against the same tables as compressed JSON.
#include "cities.hpp"
#include "scene.hpp"

#include "content/bind.hpp"

#include <zstd.h>

namespace kith::bench {
namespace {

constexpr std::uint32_t saved_people = 100'000;
constexpr int second_noon = minutes_per_day + 12 * 60;

std::string as_compressed_json(const Simulation& simulation) {
    std::string json;
    for (const StateTable& table : simulation.tables())
        json += json_of(table.value());
    json += to_json(simulation.world().level);
    std::string packed(ZSTD_compressBound(json.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), json.data(), json.size(), 3));
    return packed;
}

} // namespace

Report save_scene() {
    const Settings settings{.pack = "town", .population = saved_people};
    const std::unique_ptr<Simulation> city = open_city(settings);
    const World& world = city->world();
    city->step(world.rules.clock.tick_at(second_noon - 10, 0));
    city->command(R"({"command":"observe","position":[0,0,0]})");
    city->step(world.rules.clock.ticks_in(10));

    Snapshot snapshot;
    std::string save;
    std::string json;
    std::unique_ptr<Simulation> loaded;
    const double snapshot_ms = 1000 * seconds_for([&] { snapshot = city->snapshot(SaveKind::state); });
    const double encode_ms = 1000 * seconds_for([&] { save = encode_save(snapshot); });
    const double json_ms = 1000 * seconds_for([&] { json = as_compressed_json(*city); });
    const double load_ms = 1000 * seconds_for([&] { loaded = open_city(settings, save); });
    if (loaded->hash() != city->hash())
        throw std::runtime_error("the loaded world is not the one that was saved");

    const auto each = [](const std::string& bytes) {
        return static_cast<double>(bytes.size()) / saved_people;
    };
    return {"JSON and zstd",
            json_ms / (snapshot_ms + encode_ms),
            {{"save_ms", snapshot_ms + encode_ms, json_ms},
             {"on_the_stepping_thread_ms", snapshot_ms},
             {"on_any_thread_ms", encode_ms},
             {"load_ms", load_ms},
             {"bytes", save.size(), json.size()},
             {"bytes_per_person", each(save), each(json)},
             {"population", saved_people},
             {"tier_3", world.tiers.counts[timed_tier]},
             {"tier_4", world.tiers.counts[itinerary_tier]}}};
}

} // namespace kith::bench
