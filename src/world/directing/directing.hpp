/// The game as director: the commands by which it adds, removes, owns and directs what is in the world.
#pragma once

#include "world/commands.hpp"

namespace kith {

Module directing_module(World& world, Outbox& outbox);

// Each of its files adds its own commands.
void add_cast_commands(Door& door);
void add_object_commands(Door& door);
void add_order_commands(Door& door);
void add_ownership_commands(Door& door);
void add_story_commands(Door& door);
void add_time_commands(Door& door);

/// False if it had that value already.
bool set_variable(World& world, VariableId id, float value);

/// The receipt for someone or something new.
struct Spawned {
    Handle id = no_handle;
    std::string name;
    std::string place;
};

void describe(Fields<Spawned>& fields);

/// Adds to a history that distant people read as they live through their day after the event. A full one
/// loses the entry that stood for the shortest time.
template <class Entry>
void add_to_history(std::vector<Entry>& history, const Entry& entry) {
    constexpr std::size_t most = 256;
    if (!history.empty() && history.back().tick == entry.tick)
        history.pop_back();
    history.push_back(entry);
    if (history.size() <= most)
        return;
    auto briefest = history.begin() + 1;
    for (auto other = briefest; other + 1 != history.end(); ++other)
        if (other[1].tick - other->tick < briefest[1].tick - briefest->tick)
            briefest = other;
    history.erase(briefest);
}

} // namespace kith
