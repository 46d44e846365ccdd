/// Answers about agents: what each is doing and why, what classes cost, and what teams share.
#pragma once

#include "agents/agency.hpp"

namespace kith::agents {

std::vector<QueryPath> agent_queries(Agency& agency);

/// Of one agent, in behaviour_report.cpp.
Reply report_behaviour(Agency& agency, PersonId who);

struct KeyReport {
    behaviour::KeyType type = behaviour::KeyType::number;
    std::string value;
    std::optional<Point> position;
    bool is_sensed = false;
};

void describe(Fields<KeyReport>& fields);
void report_keys(const World& world, const behaviour::Keys& keys, const Layout& layout, const Board& board,
                 Table<KeyReport>& reports);

} // namespace kith::agents
