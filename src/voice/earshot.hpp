/// A player who speaks aloud, and whoever is there to hear it.
#pragma once

#include "cognition/bystanders.hpp"
#include "language/parlour.hpp"
#include "squad/commands.hpp"
#include "voice/specs.hpp"

namespace kith::voice {

/// Everything that speech draws on in one world. It has no state of its own.
struct Stage {
    language::Parlour& parlour;
    squad::Battle& battle;
    const orders::Interpreter& interpreter;
    World& world = parlour.world;

    VoiceSpec spec;
    FactKindId overheard;
    std::array<std::optional<psyche::Formula>, choices_of(Manner()).size()> manners;

    /// Null for someone who is not one.
    const squad::Fighter* fighter(PersonId who) const;
    bool are_comrades(PersonId one, PersonId other) const;
};

/// With no name, the first player. Nobody after a failure.
PersonId find_speaker(const Stage& stage, const std::optional<std::string>& name, Lookup& find);

void check_length(std::string_view line, Lookup& find);

/// Those but players who are so near, and whom no wall hides. The nearest come first.
std::vector<cognition::Bystander> audience_of(const Stage& stage, PersonId speaker, double reach_m);

/// Whom they last spoke to, of those who are still in conversation with them.
PersonId partner_of(const Stage& stage, PersonId speaker);

/// With capitals: the teams that someone commands, what calls them all, and then their members.
std::vector<std::string> callsigns_of(const Stage& stage, PersonId speaker);

CommandType overhear_command(Stage& stage);
std::vector<QueryPath> listening_queries(const Stage& stage);

} // namespace kith::voice
