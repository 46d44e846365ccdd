/// Groups: proposed by one, joined by each for their own reasons, and left likewise. Someone is in one at a
/// time.
#pragma once

#include "society/affairs/weighing.hpp"

namespace kith::society {

/// The kind of the requests that an adviser gets.
constexpr std::string_view group_request = "group";

/// With its leader as `me`, and those of its members who are present.
Scene scene_of(const Realm& realm, const Group& group);
/// Once a day, for someone who is in none: they may propose one.
void seek_company(Realm& realm, PersonId who);
/// Once a day: members may leave it, and it may fall apart.
void tend_group(Realm& realm, Serial number);
void disband(Realm& realm, Serial number);

/// Forms the group that a request was about, with those of an option who are still free.
void heed_advice(Realm& realm, const Request& request, const std::string& option);
/// Forgets proposals whose requests went with their proposers.
void drop_stale_proposals(Realm& realm);

} // namespace kith::society
