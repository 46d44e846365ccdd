/// Moving a party as one. Each is one thought's worth, for those of it who are able.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// In formation, waiting for stragglers. True once its head has reached the end of the path.
bool march(Battle& battle, Party& party, std::span<const FighterId> able, bool is_hurried);
/// By halves, one of which always stands and watches. True once both are there.
bool bound(Battle& battle, Party& party, std::span<const FighterId> able, float bound_m);
/// In formation behind someone. True while they are all with them.
bool trail(Battle& battle, Party& party, std::span<const FighterId> able, const Fighter& leader);
/// Sends them to the plan's posts, if it has any. True once they are all at their stations.
bool take_posts(Battle& battle, const Party& party, std::span<const FighterId> able, bool is_hurried);

} // namespace kith::squad
