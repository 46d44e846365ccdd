#include "agents/agents_module.hpp"

#include "agents/behaving.hpp"
#include "agents/binding.hpp"
#include "agents/casting.hpp"
#include "agents/commands.hpp"
#include "agents/lint.hpp"
#include "agents/perception.hpp"
#include "agents/reports.hpp"
#include "agents/restoring.hpp"
#include "agents/sketches.hpp"

namespace kith {

Agents::Agents(World& world, Thoughts& thoughts, std::function<bool(PersonId)> is_spoken_for)
    : thoughts_(thoughts), agency_(new agents::Agency{world, thoughts.outbox, std::move(is_spoken_for)}) {
    world.halt_behaviour = [&agency = *agency_](PersonId who) { halt_agent(agency, who); };
}

Agents::~Agents() = default;

void Agents::found(Diagnostics& diagnostics) {
    for (agents::ClassRule& rule : agency_->rules.classes)
        bind_places(rule, agency_->world.places, diagnostics);
    for (const agents::ClassRule& rule : agency_->rules.classes)
        check_navigation(rule, agency_->world, diagnostics);
    found_agents(*agency_, diagnostics);
}

Module Agents::module() {
    agents::Agency& agency = *agency_;
    const auto compile = [&](const Vocabulary& vocabulary) {
        compile_repertoire(agency.rules, agency.pack, agency.world, vocabulary);
        agency.cast = empty_cast(agency);
        agency.expenses.resize(agency.rules.classes.size());
    };
    return {
        .key = "agents",
        .is_optional = true,
        .sections = sections_of(agency.pack),
        .declare = [&](Vocabulary&) { declare_leaves(agency.pack, agency.world.pack); },
        .compile = compile,
        .tables = [&] { return std::vector{StateTable::of("agents", agency.cast)}; },
        .explain =
            [&](Legend& legend) {
                legend.content("agent class", names_of(agency.pack.classes),
                               "its agents follow their own minds");
                legend.content("group", names_of(agency.pack.groups), "what its teams shared is forgotten");
            },
        .restore =
            [this](const Restoring& restoring) {
                restore_agents(*agency_, std::exchange(last_, nullptr), restoring);
            },
        .next_due =
            [&] { return is_anyone_awake(agency.cast) || !agency.world.rays.batch.empty() ? 0 : never; },
        .phases = {{Phase::perceive, [this](const Jobs&) { heed(*agency_, thoughts_.stirs); }},
                   {Phase::behave, [this](const Jobs&) { behave(*agency_, thoughts_.due); }},
                   {Phase::look, [&](const Jobs&) { look_about(agency); }}},
        .commands = agent_commands(agency),
        .queries = agent_queries(agency),
        .draw = [&](const drawing::Sketch& sketch) { draw_agents(agency, sketch); },
    };
}

} // namespace kith
