/// A running world: its modules, registered in a fixed order, and the step that drives them.
#pragma once

#include "mind/mind.hpp"
#include "sim/ground.hpp"
#include "world/world_module.hpp"

namespace kith {

class Simulation {
public:
    /// Nothing if the pack or its level has a fault.
    static std::unique_ptr<Simulation> create(const Settings& settings, Diagnostics& diagnostics);

    /// Ticks in which nothing is due are jumped over, to the same result.
    void step(Tick ticks);
    /// How many of the coming ticks have nothing due.
    Tick quiet_ticks() const;

    Reply command(std::string_view json);
    Reply query(std::string_view path) const;
    std::uint64_t hash() const;

    const World& world() const { return world_; }

private:
    explicit Simulation(Jobs jobs);

    bool load(const Settings& settings, Diagnostics& diagnostics);
    std::vector<QueryPath> own_queries() const;

    Jobs jobs_;
    World world_;
    Thoughts thoughts_;
    Minds minds_;
    GroundPack ground_;

    std::vector<Module> modules_;
    std::vector<Section> sections_;
    std::vector<const PhaseWork*> work_; ///< In the order of the step.
    std::vector<CommandType> commands_;
    std::vector<QueryPath> queries_;
};

} // namespace kith
