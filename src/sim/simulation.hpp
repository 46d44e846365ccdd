/// A running world: its modules, registered in a fixed order, and the step that drives them.
#pragma once

#include "mind/mind.hpp"
#include "sim/ground.hpp"
#include "sim/receipts.hpp"
#include "sim/requests.hpp"
#include "sim/save.hpp"
#include "world/world_module.hpp"

namespace kith {

/// Is told of every input, and may stop the step at ticks of its choosing to look at the world.
class Witness {
public:
    /// The command has reached its module, and been done or refused.
    virtual void applied(const Command& command, const Reply& reply) = 0;
    /// Later than the present tick.
    virtual Tick next_look() const = 0;
    virtual void look() = 0;

protected:
    ~Witness() = default;
};

class Simulation {
public:
    /// Nothing if the pack or its level has a fault.
    static std::unique_ptr<Simulation> create(const Settings& settings, Diagnostics& diagnostics);

    /// Nothing after an error; `is_bad_save` is set if the fault is in the bytes, and not in the pack or
    /// level. The pack that a standalone save holds is used if the settings name none.
    static std::unique_ptr<Simulation> load(const Settings& settings, std::string_view save,
                                            Diagnostics& diagnostics, bool* is_bad_save = nullptr);
    /// The quick half of saving, between steps.
    Snapshot snapshot(SaveKind kind) const;

    /// Ticks in which nothing is due are jumped over, to the same result.
    void step(Tick ticks);
    /// How many of the coming ticks have nothing due.
    Tick quiet_ticks() const;

    /// The one door: every input is a command, whether it came as JSON or as a struct.
    Reply apply(const Command& command);
    Reply command(std::string_view json);
    Reply query(std::string_view path) const;
    /// Null if there is none of that name.
    const CommandType* command_type(std::string_view name) const;

    /// Every module's state, in a fixed order.
    std::vector<StateTable> tables() const;
    /// What the ids in those tables stand for.
    Legend legend() const;
    std::uint64_t hash() const;
    std::span<const CommandType> command_types() const { return commands_; }

    const World& world() const { return world_; }
    const Pack& pack() const { return pack_; }
    Frame& frame() { return world_.frame; }
    News& news() { return world_.news; }
    void set_witness(Witness* witness) { witness_ = witness; }

private:
    struct Preamble;
    friend void describe(Fields<Preamble>& fields);

    explicit Simulation(Jobs jobs, Simd simd = Simd::best);

    /// Reads the pack, and has every module compile it. Nothing if it is too large.
    std::optional<Vocabulary> compile(const Settings& settings, Diagnostics& diagnostics);
    bool found(const Settings& settings, Diagnostics& diagnostics);
    bool resume(Settings settings, Column root, Diagnostics& diagnostics);
    bool restore_modules(const Legend& saved, Diagnostics& diagnostics);
    Module own_module();
    Reply switch_module(std::string_view key, bool is_on);
    bool is_on(const Module& module) const;
    /// Lists the phases and finds the decider, among the modules that are on.
    void engage_modules();

    Jobs jobs_;
    Pack pack_;
    std::uint64_t pack_hash_ = 0; ///< Of what its sections say, however that is written.
    Ground ground_;
    World world_;
    Thoughts thoughts_;
    Minds minds_;
    std::vector<std::string> switched_off_; ///< Keys of modules, in order.
    Receipts receipts_;
    Witness* witness_ = nullptr;

    std::vector<Module> modules_;
    std::vector<Section> sections_;
    std::vector<const PhaseWork*> work_; ///< In the order of the step.
    std::vector<CommandType> commands_;
    std::vector<const Module*> command_owners_; ///< By command.
    std::vector<QueryPath> queries_;
};

} // namespace kith
