#include "world/state/facts.hpp"

namespace kith {

void Facts::record(Fact fact, std::size_t cap) {
    if (ring.size() < cap)
        ring.push_back(std::move(fact));
    else
        ring[recorded % ring.size()] = std::move(fact);
    ++recorded;
}

bool Facts::erase(std::uint64_t number) {
    if (!holds(number))
        return false;
    ring[number % ring.size()] = {};
    return true;
}

void describe(Fields<Stir>& fields) {
    fields.add("fact", &Stir::fact, "Its number.");
    fields.add("position", &Stir::position, "Where it happened.").unit("m");
    fields.add("maker", &Stir::maker, "Who was there.").required();
}

void describe(Fields<Facts>& fields) {
    fields.add("recorded", &Facts::recorded, "How many there have ever been.");
    fields.add("ring", &Facts::ring, "The latest.");
    fields.add("stirs", &Facts::stirs, "Those that have yet to be perceived.");
}

void describe(Fields<Tally>& fields) {
    fields.add("time_use", &Tally::time_use, "Time spent, by activity.").unit("ticks");
    fields.add("started", &Tally::started, "How often each action was started.");
    fields.add("payments", &Tally::payments, "How often each named transfer was made.");
    fields.add("paid", &Tally::paid, "What each came to.");
    fields.add("refused_deals", &Tally::refused_deals, "Deals that the ledger refused.");
    fields.add("failed_trips", &Tally::failed_trips, "Trips that did not arrive.");
    fields.add("births", &Tally::births, "People who have been born.");
    fields.add("deaths", &Tally::deaths, "People who have died.");
}

} // namespace kith
