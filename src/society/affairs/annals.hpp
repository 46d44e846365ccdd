/// Recording what happens: as a fact of the world's, and with its causes as an event of the chronicle.
#pragma once

#include "society/affairs/weighing.hpp"

namespace kith::society {

struct Occurrence {
    FactKindId kind;
    PersonId subject; ///< Nobody, for what befalls the town.
    PersonId actor;
    PlaceId place; ///< By default, where the subject is.
    std::string detail;
    std::array<Serial, 2> causes{};
    std::vector<PersonId> others;
    std::string why;
    bool is_unjust = false;
};

/// Whichever of its two people is steered and where it happens, so that it can be seen; or nobody.
PersonId body_on_the_spot(const Realm& realm, const Occurrence& occurrence);
/// Returns its event. If the chronicle keeps none, it returns the first cause, so that chains pass over it.
Serial record(Realm& realm, Occurrence occurrence);
/// The event of a fact that was recorded already, or only told of. One is made if there is none.
Serial annal_of(Realm& realm, const Fact& fact, bool is_rumour, Serial cause = 0);
/// The last event of this tick with that subject, or 0.
Serial fresh_annal_of(const Realm& realm, PersonId subject);

/// Takes a fact of this tick to those whom it reaches by itself. The lore that is returned is
/// held, for the caller to release.
psyche::LoreId lore_of_new_fact(Realm& realm, FactKindId kind, PersonId subject, PersonId actor);
/// They believe it, from nobody in particular.
void inform(Realm& realm, std::span<const PersonId> hearers, psyche::LoreId lore);

/// Keeps the chronicle and the roll of the departed within their caps.
void prune_chronicle(Realm& realm);

/// The venue that someone is at, or bound for.
PlaceId whereabouts_of(const Realm& realm, PersonId who);

} // namespace kith::society
