/// What fighters say. It is kept as keys, and worded when it is read.
#pragma once

#include "squad/battle.hpp"

namespace kith::squad {

/// They speak for their party, unless `team` names another.
void call(Battle& battle, const Fighter& speaker, Line line, Particulars about = {},
          const std::string& team = {});
/// The same, unless their side has just said it.
void call_once(Battle& battle, const Fighter& speaker, Line line, Particulars about = {});

/// Names the place and the storey of a point, and which way it lies from the front of someone's party.
Particulars whereabouts_of(const Battle& battle, const Point& point, const Fighter& speaker);

std::string word(const Battle& battle, const Call& call);

} // namespace kith::squad
