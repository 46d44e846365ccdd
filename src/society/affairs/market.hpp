/// The town's market. It buys what firms make, sells them what they need, trades with the world outside, and
/// moves each price by how its stock stands against the demand. Nothing else holds a price in.
#pragma once

#include "society/affairs/realm.hpp"

namespace kith::society {

/// Stocks and prices those that it does not deal in yet.
void open_new_wares(Realm& realm);
/// As much as the buyer can pay for and the market has.
void buy_from_market(Realm& realm, Account buyer, GoodId good, Amount wanted);
/// As much as the market can pay for.
void sell_to_market(Realm& realm, Account seller, GoodId good, Amount offered);
/// Once a day.
void run_market(Realm& realm);

} // namespace kith::society
