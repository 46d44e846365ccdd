#include "world/state/tiers.hpp"

namespace kith {

void describe(Fields<TierTuning>& fields) {
    fields.where(&TierTuning::where);
    fields.add("reach", &TierTuning::reach_m, "How far from an observer tiers 0 to 3 reach.")
        .unit("m")
        .range(0, 1e7);
    fields.add("cap", &TierTuning::cap, "The most people in each. A full tier draws in its reach.")
        .range(0, 1e7);
    fields.add("decide_every", &TierTuning::decision_ticks, "The decision tick of tiers 0 to 2.")
        .unit("ticks")
        .range(1, 3600);
    fields
        .add("hysteresis", &TierTuning::hysteresis,
             "The share by which someone must pass a reach to be demoted.")
        .range(0, 10);
    fields
        .add("importance", &TierTuning::importance,
             "Someone of story importance 1 counts as nearer by a factor of one more than this.")
        .range(0, 1e6);
    fields
        .add("checks_per_tick", &TierTuning::checks_per_tick,
             "The most people whose tier is checked in a tick.")
        .range(1, 1e7);
    fields
        .add("looks_per_tick", &TierTuning::looks_per_tick,
             "The most of those whose distance is worked out, except just after an observer has come or "
             "leapt.")
        .range(1, 1e7);
    fields.add("moves_per_tick", &TierTuning::moves_per_tick, "The most who change tier in a tick.")
        .range(1, 1e7);
    fields.add("pin", &TierTuning::pin, "Holds everyone at one tier, whatever the caps.").range(0, 4);
}

void describe(Fields<Observer>& fields) {
    fields.add("name", &Observer::name, "Tells observers apart.");
    fields.add("position", &Observer::position, "Where it is.").unit("m");
    fields.add("towards", &Observer::towards, "Where it is gliding to.").unit("m");
    fields.add("speed", &Observer::speed_m_s, "How fast.").unit("m/s");
    fields.add("moved", &Observer::moved_m, "How far it has moved since tiers were last checked.").unit("m");
    fields.add("player", &Observer::player, "The person whom it follows.");
}

void describe(Fields<Tiers>& fields) {
    fields.add("observers", &Tiers::observers, "Those whose nearness sets tiers.");
    fields.add("counts", &Tiers::counts, "People in each tier.");
    fields.add("reach", &Tiers::reach_m, "The reaches in force.").unit("m");
    fields.add("turned_away", &Tiers::turned_away, "People who found each tier full in this lap.");
    fields.add("odometer", &Tiers::odometer_extra_m, "How far observers and reaches have moved.").unit("m");
    fields.add("marks", &Tiers::marks_m, "The odometer's reading at each person's next check.").unit("m");
    fields.add("cursor", &Tiers::cursor, "The next person in the sweep.");
    fields.add("settled", &Tiers::is_settled, "Whether the sweep has stopped.");
    fields.add("lap_moved", &Tiers::lap_moved, "Whether anyone changed tier in this lap.");
    fields.add("hurried", &Tiers::hurried, "How many more checks see only to who is steered.");
    fields.add("abridged", &Tiers::is_abridged, "Whether the days that are being skipped are.");
    fields.add("skips_until", &Tiers::skips_until, "The end of the time that is being skipped.")
        .unit("ticks");
    fields.add("rouses_before", &Tiers::rouses_before, "Plans older than this are made again.").unit("ticks");
    fields.add("lap_roused", &Tiers::lap_roused, "Whether any were in this lap.");
}

} // namespace kith
