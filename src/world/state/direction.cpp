#include "world/state/direction.hpp"

#include <algorithm>

namespace kith {
namespace {

template <class Parts>
auto place_among(Parts& parts, PersonId who) {
    return std::partition_point(parts.begin(), parts.end(), [&](const Part& part) { return part.who < who; });
}

} // namespace

float Variable::at(Tick tick) const {
    return std::partition_point(changes.begin() + 1, changes.end(),
                                [&](const Change& change) { return change.tick <= tick; })[-1]
        .value;
}

const Part* Direction::find(PersonId who) const {
    const auto found = place_among(parts, who);
    return found != parts.end() && found->who == who ? &*found : nullptr;
}

Part& Direction::part_of(PersonId who) {
    const auto found = place_among(parts, who);
    return found != parts.end() && found->who == who ? *found : *parts.insert(found, {who});
}

void Direction::drop_if_blank(PersonId who) {
    if (const auto found = place_among(parts, who);
        found != parts.end() && found->who == who && !found->owned && !found->is_agent)
        parts.erase(found);
}

const Ownership& Direction::ownership_of(PersonId who) const {
    const Part* part = parts.empty() ? nullptr : find(who);
    return part != nullptr && part->owned ? *part->owned : owned;
}

void describe(Fields<Ownership>& fields) {
    fields.add("body", &Ownership::body, "Whether the game moves it.");
    fields.add("actions", &Ownership::actions, "Whether they go out as tickets.");
    fields.add("goods", &Ownership::goods, "Whether the game keeps the inventory.");
    fields.add("properties", &Ownership::properties, "Those that only the game changes.");
}

void describe(Fields<Aim>& fields) {
    fields.add("thing", &Aim::thing, "A person or an object.");
    fields.add("position", &Aim::position, "Where it was last perceived.").unit("m");
    fields.add("ports", &Aim::ports, "The leaf's numbers and words.");
}

void describe(Fields<Part>& fields) {
    fields.add("who", &Part::who, "Whose it is.").required();
    fields.add("owned", &Part::owned, "What the game owns of them.");
    fields.add("suspended", &Part::suspended, "What they go back to when released.");
    fields.add("goal", &Part::goal, "Where they were told to walk.");
    fields.add("pace", &Part::pace, "How fast, against their usual walk.");
    fields.add("has_order", &Part::has_order, "Whether an order is under way.");
    fields.add("has_failed", &Part::has_failed, "Whether a behaviour's last order did.");
    fields.add("agent", &Part::is_agent, "Whether they have a class for good.");
    fields.add("aim", &Part::aim, "What a behaviour's ticket is about.");
}

void describe(Fields<Booking>& fields) {
    fields.add("place", &Booking::place, "What is reserved.").required();
    fields.add("guests", &Booking::guests, "For whom.").required();
}

void describe(Fields<Variable::Change>& fields) {
    fields.add("tick", &Variable::Change::tick, "When it was set.");
    fields.add("value", &Variable::Change::value, "To what.");
}

void describe(Fields<Variable>& fields) {
    fields.add("id", &Variable::id, "One of the pack's variables.");
    fields.add("changes", &Variable::changes, "Its latest values.");
}

void describe(Fields<Direction>& fields) {
    fields.add("owned", &Direction::owned, "What the game owns of everyone.");
    fields.add("owns_rays", &Direction::owns_rays, "Whether it tests lines of sight.");
    fields.add("parts", &Direction::parts, "People whom it has singled out.");
    fields.add("bookings", &Direction::bookings, "Reserved places.");
    fields.add("variables", &Direction::variables, "The story's variables.");
    fields.add("clock", &Direction::clock, "The latest settings of the clock.");
    fields
        .add("clock_drift", &Direction::clock_drift, "How far it has been moved since plans were last made.")
        .unit("minutes");
    fields.add("tickets_opened", &Direction::tickets_opened, "How many there have ever been.");
}

} // namespace kith
