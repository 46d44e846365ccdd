/// Classes and groups after compiling.
#pragma once

#include "agents/layout.hpp"
#include "agents/verbs.hpp"
#include "decide/behaviour/compiler.hpp"
#include "world/state/world.hpp"

namespace kith::agents {

/// The names in a leaf's ports, looked up. One that the pack has removed is left unset, and the leaf fails.
struct Binding {
    ActionId action;
    FactKindId fact;
    const Entry<behaviour::QuerySpec>* query = nullptr;
    DoorState door = DoorState::open;
    Spot spot; ///< For a port that is a point and holds no key. A place's is set once there are places.
};

struct Quarry {
    std::optional<std::size_t> kind; ///< A class; none for players.
    Expression when;
};

struct GroupRule {
    const GroupSpec* spec = nullptr;
    behaviour::Keys keys;
    Layout layout;
};

struct ClassRule {
    Text name;
    const ClassSpec* spec = nullptr;
    Pattern pattern = Pattern::tree;
    behaviour::Program program;
    std::vector<Binding> bindings; ///< By node.
    Layout own;
    Layout shared; ///< The group's keys, at the slots that they have here.
    std::optional<std::size_t> group;
    std::optional<std::size_t> profile; ///< None if it never walks.
    Expression priority;
    bool reads_person = false; ///< Whether it needs the slots that everyone has.
    std::uint32_t work_per_tick = 0;
    std::vector<Quarry> quarries;
    Expression light = Expression::constant(1);
};

struct Repertoire {
    behaviour::Library library;
    std::vector<ClassRule> classes;
    std::vector<GroupRule> groups;
    std::vector<std::optional<std::size_t>> run_by; ///< By action: its class.
};

/// Gives each of the game's leaves that names no action one of its own.
void declare_leaves(const AgentsPack& pack, WorldPack& world_pack);

/// It points into `pack`, and must stay where it is.
void compile_repertoire(Repertoire& repertoire, const AgentsPack& pack, const World& world,
                        const Vocabulary& vocabulary);

} // namespace kith::agents
