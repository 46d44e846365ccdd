/// From trees, machines and planners to one flat program.
#pragma once

#include "decide/behaviour/program.hpp"
#include "decide/behaviour/tree_xml.hpp"

#include <map>

namespace kith::behaviour {

/// All that a behaviour may name. It must outlive the programs that are compiled from it.
struct Library {
    std::vector<NodeModel> models; ///< The standard ones, and then the host's.
    Forest forest;
    const Table<MachineSpec>* machines = nullptr;
    const Table<PlannerSpec>* planners = nullptr;

    const NodeModel* model(std::string_view id) const;
    std::vector<std::string_view> behaviours() const;
};

/// `does` is a behaviour's name, or nodes in XML. After an error the program must not be run.
Program compile(const Text& does, Keys keys, const Library& library, Diagnostics& diagnostics);

/// The faults that need no keys to be found, in everything that the library holds: wrong ports and children,
/// cycles, domains that cannot end, what has grown too large, and the nodes that a game would have to supply.
void check(const Library& library, Diagnostics& diagnostics);

/// For the files of this module.
class Compiler {
public:
    Compiler(Program& program, const Library& library, Diagnostics& diagnostics)
        : program_(program), library_(library), diagnostics_(diagnostics) {}

    void add_does(const Text& does, const Remapping& ports, Index parent);

private:
    /// Nothing once the program is too large.
    std::optional<Index> open(Op op, std::string kind, std::string label, const Where& where, Index parent);
    void close(Index node) { program_.nodes[node].end = static_cast<Index>(program_.nodes.size()); }
    /// Every text passes through here, to be translated and counted into the fingerprint.
    Text take(const Text& source, const Remapping& ports, bool is_transition = false);

    void add_node(const NodeSpec& spec, const Remapping& ports, Index parent);
    void add_named(const Text& name, const NodeSpec* caller, const Remapping& ports, Index parent);
    Remapping ports_within(const Text& name, const NodeSpec* caller, const Remapping& ports);
    void add_arguments(Index node, const NodeSpec& spec, const NodeModel& model, const Remapping& ports);
    void add_hooks(Index node, const NodeSpec& spec, const Remapping& ports);
    Argument argument_of(const Port& port, const Text& given, const Remapping& ports);
    void finish_arguments(Index node, const NodeModel& model);

    void add_machine(Index machine, const MachineSpec& spec, const Remapping& ports);
    void add_states(const Table<StateSpec>& specs, const Remapping& ports, Index parent,
                    Table<std::pair<Index, const StateSpec*>>& all);
    void add_planner(Index node, const PlannerSpec& spec, const Remapping& ports);

    Program& program_;
    const Library& library_;
    Diagnostics& diagnostics_;
    std::vector<std::string_view> chain_; ///< The behaviours that are open.
    std::map<std::string, std::size_t, std::less<>> port_reads_;
    std::size_t text_bytes_ = 0;
    bool is_too_large_ = false;
};

} // namespace kith::behaviour
