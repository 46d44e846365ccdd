/// Prices, wealth and the town's figures over time.
#pragma once

#include "society/affairs/realm.hpp"

namespace kith::society {

/// What is sampled, as it stands: every symbol of the town's, and the money of the poor, the middling and the
/// rich.
Table<float> present_figures(const Realm& realm);
/// Once a day. It takes a sample when one is due, and keeps to the cap by taking them half as often.
void sample_history(Realm& realm);

} // namespace kith::society
