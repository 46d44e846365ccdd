/// Descriptions of the crowd's tuning and state.
#include "space/crowd/body.hpp"

namespace kith {

void describe(Fields<CrowdTuning>& fields) {
    fields.add("sight", &CrowdTuning::sight_m, "How far ahead a walker notices others.")
        .unit("m")
        .range(1, 10);
    fields.add("foresight", &CrowdTuning::foresight_s, "How long before a collision a walker steers clear.")
        .unit("s")
        .range(0.3, 10);
    fields
        .add("acceleration", &CrowdTuning::acceleration_m_s2,
             "How briskly bodies start, turn and stop at walking pace.")
        .unit("m/s^2")
        .range(1, 100);
    fields
        .add("keep_right", &CrowdTuning::keep_right,
             "How firmly walkers bear right of those coming the other way. Below zero they bear left.")
        .range(-1, 1);
    fields.add("queue_gap", &CrowdTuning::queue_gap_m, "The room left to the one in front in a queue.")
        .unit("m")
        .range(0, 1);
    fields.add("step_aside_speed", &CrowdTuning::step_aside_m_s, "How fast a body makes room for another.")
        .unit("m/s")
        .range(0.2, 5);
    fields
        .add("shoulder_squeeze", &CrowdTuning::shoulder_squeeze,
             "The share of their usual distance at which two bodies pass in a doorway or a queue.")
        .range(0.1, 1);
    fields
        .add("narrow_squeeze", &CrowdTuning::narrow_squeeze,
             "The least share of that distance in a passage too narrow for that. Where even this is too "
             "wide, one backs out.")
        .range(0.1, 1);
    fields
        .add("tightest_squeeze", &CrowdTuning::tightest_squeeze,
             "The share of that distance at which a walker slips past others when nothing else works. At 0 "
             "it may pass through them.")
        .range(0, 1);
    fields
        .add("slip_after", &CrowdTuning::slip_after_s,
             "How much time a walker loses in passages too narrow for two, or in a standing throng, before "
             "it slips past others.")
        .unit("s")
        .range(0.5, 3600);
    fields
        .add("search_again_after", &CrowdTuning::search_again_s,
             "How long a walker gains no ground before it searches its route again.")
        .unit("s")
        .range(1, 3600);
    fields
        .add("squeeze_after", &CrowdTuning::squeeze_after_s,
             "How long a walker gains no ground before it slips past others, wherever it is.")
        .unit("s")
        .range(1, 3600);
    fields
        .add("give_up_after", &CrowdTuning::give_up_s,
             "How long a walker gains no ground before it is stuck.")
        .unit("s")
        .range(1, 3600);
}

void describe(Fields<Walk>& fields) {
    fields.add("goal", &Walk::goal, "Where to.").unit("m");
    fields.add("speed", &Walk::speed_m_s, "Its pace when nobody is in the way.").unit("m/s");
    fields.add("within", &Walk::within_m, "How near will do when the goal is crowded.").unit("m");
    fields.add("keys", &Walk::keys, "A bit for each that the walker holds.");
}

namespace crowd {

void describe(Fields<Claim>& fields) {
    fields.add("ticket", &Claim::ticket, "The earliest goes first.");
    fields.add("lenders", &Claim::lenders, "How many bodies it has passed through; 255 for no claim.");
    fields.add("stalled", &Claim::stalled, "Since its line of people gained ground.").unit("turns");
    fields.add("urgency", &Claim::urgency, "How much the walker who asks has been hindered.").unit("turns");
}

void describe(Fields<Body>& fields) {
    fields.add("at", &Body::at, "Where it is.");
    fields.add("velocity", &Body::velocity, "Over its last turn.").unit("m/s");
    fields.add("heading", &Body::heading, "Where its route leads.");
    fields.add("claim", &Body::claim, "Its right of way.");
    fields.add("push", &Body::push, "Where it asks for room.").unit("hundredths");
    fields.add("squeeze", &Body::squeeze, "Of the usual distance, at which it passes others.").unit("%");
    fields.add("profile", &Body::profile, "The index of its agent profile.");
    fields.add("mood", &Body::mood, "What it is doing about others.");
    fields.add("line", &Body::line, "How many more may queue behind it.");
    fields.add("stance", &Body::stance, "What it is doing.");
    fields.add("as_of", &Body::as_of, "The turn on which it will be there; 6 if the game has put it there.");
}

void describe(Fields<Leg>& fields) {
    fields.add("aim", &Leg::aim, "The point that it walks at.");
    fields.add("corner", &Leg::corner, "The corner that ends the leg.").unit("m");
    fields.add("outward", &Leg::outward, "The side of the corner from which the next is seen.");
    fields.add("after", &Leg::after_m, "The length of the route past the corner.").unit("m");
    fields.add("index", &Leg::index, "Of the corner among the route's points.");
}

void describe(Fields<Progress>& fields) {
    fields.add("least", &Progress::least_m, "What remained when it last gained ground.").unit("m");
    fields.add("stalled", &Progress::stalled, "Since it, or those it waits for, gained ground.")
        .unit("turns");
    fields.add("hindered", &Progress::hindered, "How much it has been slowed lately.").unit("turns");
    fields.add("cramped", &Progress::cramped, "How long it still counts as in a tight place.").unit("turns");
    fields.add("lost", &Progress::lost_s, "The time that tight places have cost it lately.").unit("s");
}

void describe(Fields<KnownWalls>& fields) {
    fields.add("centre", &KnownWalls::centre, "Where it looked from.").unit("m");
    fields.add("good_for", &KnownWalls::good_for_m, "How far it may go before it looks again.").unit("m");
    fields.add("nearest", &KnownWalls::nearest_m, "From the centre to the nearest wall.").unit("m");
    fields.add("count", &KnownWalls::count, "How many it saw.");
    fields.add("ends", &KnownWalls::ends, "The ends of each, from the centre.").unit("m");
}

void describe(Fields<Reins>& fields) {
    fields.add("placed", &Reins::placed, "Where the game says that it is.").unit("m");
    fields.add("desired", &Reins::desired, "The velocity that the game is asked for.").unit("m/s");
}

void describe(Fields<Glide>& fields) {
    fields.add("until", &Glide::until, "When it is seen to stop.").unit("ticks");
    fields.add("velocity", &Glide::velocity, "Until then.").unit("m/s");
}

void describe(Fields<Passage>& fields) {
    fields.add("to", &Passage::to, "The far end.");
    fields.add("from", &Passage::from, "Where it set out.").unit("m");
    fields.add("kind", &Passage::kind, "The number of the link's kind.");
    fields.add("ticks", &Passage::ticks, "How long it takes; 0 if there is no link.").unit("ticks");
    fields.add("elapsed", &Passage::elapsed, "Since it set out.").unit("ticks");
    fields.add("cost", &Passage::cost_m, "The walk that takes as long.").unit("m");
    fields.add("after", &Passage::after_m, "The cost of the route beyond it.").unit("m");
    fields.add("then", &Passage::then, "What it does at the far end.");
    fields.add("route_known", &Passage::is_route_known, "Whether that route is still the one.");
}

void describe(Fields<Walker>& fields) {
    fields.add("leg", &Walker::leg, "The stretch of the route that it is on.");
    fields.add("progress", &Walker::progress, "How the walk is going.");
    fields.add("ticket", &Walker::ticket, "Its own place in the right of way.");
    fields.add("look_in", &Walker::look_in, "The wait before it tests a line of sight.").unit("turns");
    fields.add("still", &Walker::still, "How long it has stood undisturbed.").unit("turns");
    fields.add("restless", &Walker::restless, "How long it may go on shuffling.").unit("turns");
    fields.add("searching", &Walker::is_searching, "Whether it waits for a route.");
    fields.add("walk", &Walker::walk, "What it was told.");
    fields.add("owner", &Walker::owner, "Whose body it is.");
    fields.add("rejoins_at", &Walker::rejoins_at, "The point that it searches a way to; 0 for the goal.");
    fields.add("walls", &Walker::walls, "The walls around it.");
    fields.add("route", &Walker::route, "The route that it follows.");
    fields.add("driver", &Walker::driver, "Who moves it.");
    fields.add("turn", &Walker::turn, "Which tick in six it is steered on.");
    fields.add("reins", &Walker::reins, "What passes between it and a game that moves it.");
    fields.add("glide", &Walker::glide, "The last stride of its latest walk.");
    fields.add("passage", &Walker::passage, "The link that it is on, or makes for.");
    fields.add("facing", &Walker::facing, "Where it looks while it is not walking.");
}

void describe(Fields<CrowdState>& fields) {
    fields.add("bodies", &CrowdState::bodies, "What others can see of each body.");
    fields.add("walkers", &CrowdState::walkers, "The rest of each body.");
    fields.add("vacant", &CrowdState::vacant, "Free rows; the last is used first.");
    fields.add("next_ticket", &CrowdState::next_ticket, "For the next walk.");
}

} // namespace crowd
} // namespace kith
