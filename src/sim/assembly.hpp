/// One edition of a pack with a world on it: every module's state, and the modules, registered in a fixed
/// order. Its parts point at each other, so a new edition takes a new assembly.
#pragma once

#include "agents/agents_module.hpp"
#include "archive/column.hpp"
#include "carriage/carriage.hpp"
#include "city/city.hpp"
#include "city/growth.hpp"
#include "cognition/cognition.hpp"
#include "houses/houses.hpp"
#include "instinct/instinct_module.hpp"
#include "language/language.hpp"
#include "mind/mind.hpp"
#include "prompting/prompting.hpp"
#include "sieges/sieges.hpp"
#include "sim/ground.hpp"
#include "sim/receipts.hpp"
#include "society/society.hpp"
#include "squad/squad.hpp"
#include "tour/tour.hpp"
#include "voice/voice.hpp"
#include "world/view/legend.hpp"
#include "world/ways/ways_module.hpp"
#include "world/world_module.hpp"

namespace kith {

struct Assembly {
    /// `host` has the commands and queries that are about more than one edition.
    Assembly(Jobs with_jobs, Simd with_simd, Module host);
    Assembly(const Assembly&) = delete;

    /// Reads the pack, and has every module compile it. Nothing if it is too large.
    std::optional<Vocabulary> compile(const Settings& settings, Diagnostics& diagnostics);
    /// Compiles, and makes a new world.
    bool found(const Settings& settings, Diagnostics& diagnostics);
    /// With its ground laid, takes over the tables of a save or of another assembly. Throws ArchiveFault or
    /// UnsoundState.
    bool take_over(Column saved_tables, const Legend& saved, Diagnostics& diagnostics);

    /// Every module's state, in a fixed order.
    std::vector<StateTable> tables() const;
    Column copy_tables() const;
    /// What the ids in those tables stand for.
    Legend legend() const;
    std::uint64_t hash() const;
    bool is_on(const Module& module) const { return !is_off(module.key); }

    Jobs jobs;
    Simd simd;
    Pack pack;
    std::uint64_t pack_hash = 0;               ///< Of what its sections say, however that is written.
    std::vector<std::uint64_t> section_hashes; ///< As they were read.
    Ground ground;
    WaysPack ways;
    World world;
    Thoughts thoughts;
    Minds minds;
    Agents agents{world, thoughts, [this](PersonId who) { return squads.is_fighter(who); }};
    Cognition cognition{world, thoughts};
    Language language{cognition.folk(), [this] { return !is_off("cognition"); }};
    Prompting prompting{language.parlour()};
    Squads squads{cognition.folk()};
    Voices voices{language.parlour(), squads};
    Society society{cognition.folk()};
    City city{cognition.folk(), ground.level};
    Growth growth{society.realm()};
    Houses houses{world};
    Sieges sieges{growth.borough(), city.indoors(), squads.battle(), [this] { return !is_off("squad"); }};
    Carriage carriage{growth.borough(), houses.country(), [this] { return !is_off("houses"); }};
    TourSpec tour;
    Instincts instincts{minds.utility, simd == Simd::best ? net::vector_kernel() : net::scalar_kernel()};
    std::vector<std::string> switched_off; ///< Keys of modules, in order.
    Receipts receipts;

    std::vector<Module> modules;
    std::vector<Section> sections;
    std::vector<const PhaseWork*> work; ///< In the order of the step.
    std::vector<CommandType> commands;
    std::vector<const Module*> command_owners; ///< By command.
    std::vector<QueryPath> queries;

private:
    bool is_off(std::string_view key) const;
    Module own_module();
    Reply switch_module(std::string_view key, bool is_now_on);
    /// Lists the phases and finds the decider, among the modules that are on.
    void engage_modules();
};

} // namespace kith
