#include "squad/state.hpp"

#include "world/state/people.hpp"

namespace kith::squad {
namespace {

constexpr double earliest = long_ago;
constexpr double latest = 2.0 * last_tick;
constexpr double no_limit = std::numeric_limits<double>::infinity();
constexpr double unit_bound = 1.001;

} // namespace

void Party::strike_off(FighterId who) {
    const std::ptrdiff_t rank = std::find(members.begin(), members.end(), who) - members.begin();
    if (std::erase(members, who) > 0 && rank < std::ssize(plan.posts))
        plan.posts.erase(plan.posts.begin() + rank);
}

void describe(Fields<Stance>& fields) {
    fields.add("fire", &Stance::fire, "When they shoot.");
    fields.add("posture", &Stance::posture, "How they fight.");
    fields.add("quiet", &Stance::is_quiet, "In stealth.");
    fields.add("non_lethal", &Stance::is_non_lethal, "They challenge and subdue.");
    fields.add("shape", &Stance::shape, "Their formation.");
    fields.add("spacing", &Stance::spacing_m, "Of that.").unit("m").range(0.7, 20);
}

void describe(Fields<Duty>& fields) {
    fields.add("station", &Duty::station, "Where they should be.");
    fields.add("sector", &Duty::sector, "The middle of what they watch.").range(-unit_bound, unit_bound);
    fields.add("sector_degrees", &Duty::sector_degrees, "Its width.").range(0, 360);
    fields.add("speed", &Duty::speed_m_s, "On the way there.").range(0, 100);
    fields.add("leash", &Duty::leash_m, "How far they may stray.").range(0, 1000);
    fields.add("ordered", &Duty::is_ordered, "An order stands behind it.");
    fields.add("fresh_until", &Duty::fresh_until, "Till when that outranks all else.")
        .range(earliest, latest);
    fields.add("keeps_down_until", &Duty::keeps_down_until, "Till when they stay in cover.")
        .range(earliest, latest);
    fields.add("focus", &Duty::focus, "Whom they are to shoot.");
    fields.add("aimed", &Duty::is_aimed, "And nobody else.");
    fields.add("suppresses", &Duty::suppresses, "What they are to fire at, seen or not.");
}

void describe(Fields<Cover>& fields) {
    fields.add("at", &Cover::at, "Where they crouch.");
    fields.add("peek", &Cover::peek, "To where they see from.").range(-3, 3);
    fields.add("threat", &Cover::threat, "What it is cover from.");
}

void describe(Fields<Tallies>& fields) {
    fields.add("shots", &Tallies::shots, "Fired.");
    fields.add("hits", &Tallies::hits, "On foes.");
    fields.add("friendly_hits", &Tallies::friendly_hits, "On anyone else.");
    fields.add("wounds", &Tallies::wounds, "Taken.");
    fields.add("falls", &Tallies::falls, "How often they have been brought down.");
}

void describe(Fields<Fighter>& fields) {
    fields.add("person", &Fighter::person, "Who they are.");
    fields.add("name", &Fighter::name, "Kept after they are gone.");
    fields.add("side", &Fighter::side, "Theirs.");
    fields.add("team", &Fighter::team, "Theirs.");
    fields.add("tags", &Fighter::tags, "Words for them.");
    fields.add("weapon", &Fighter::weapon, "Theirs.");
    fields.add("less_lethal", &Fighter::less_lethal, "Their other one.");
    fields.add("character", &Fighter::character, "By quality.").range(0, 1);
    fields.add("fear", &Fighter::fear, "As last felt.").range(0, 100);
    fields.add("player", &Fighter::is_player, "They give orders, and take none.");
    fields.add("condition", &Fighter::condition, "Whether they can fight.");
    fields.add("stance", &Fighter::stance, "What orders have set.");
    fields.add("duty", &Fighter::duty, "What is asked of them.");
    fields.add("at", &Fighter::at, "Their feet.");
    fields.add("look", &Fighter::look, "Their gaze.").range(-unit_bound, unit_bound);
    fields.add("indoors", &Fighter::is_indoors, "As of their last look.");
    fields.add("moving", &Fighter::is_moving, "They are walking.");
    fields.add("crouched", &Fighter::is_crouched, "They are keeping low.");
    fields.add("peeking", &Fighter::is_peeking, "They are looking out of cover.");
    fields.add("goal", &Fighter::goal, "Of their walk.");
    fields.add("speed", &Fighter::speed_m_s, "Of that.").range(0, 100);
    fields.add("sees", &Fighter::sees, "Those of other sides.").required();
    fields.add("alerted", &Fighter::alerted, "When they last had cause.").range(earliest, latest);
    fields.add("shot_at", &Fighter::shot_at, "When they last were.").range(earliest, latest);
    fields.add("alarm", &Fighter::alarm, "From where.");
    fields.add("suppression", &Fighter::suppression, "Of 1.").range(0, 1);
    fields.add("stunned_until", &Fighter::stunned_until, "By a grenade.").range(earliest, latest);
    fields.add("urge", &Fighter::urge, "What moves them.");
    fields.add("cover", &Fighter::cover, "What they have found.");
    fields.add("looks_for_cover", &Fighter::looks_for_cover, "No sooner.").range(earliest, latest);
    fields.add("changes_peek", &Fighter::changes_peek, "When they next duck or look.")
        .range(earliest, latest);
    fields.add("charge", &Fighter::charge, "Whom they attend to.");
    fields.add("finishes", &Fighter::finishes, "When they will have done.").range(earliest, no_limit);
    fields.add("target", &Fighter::target, "Whom they aim at.");
    fields.add("fires", &Fighter::fires, "No sooner.").range(earliest, latest);
    fields.add("reloaded", &Fighter::reloaded, "When they will have.").range(earliest, latest);
    fields.add("blocked_since", &Fighter::blocked_since, "A friend has been in the way.")
        .range(earliest, no_limit);
    fields.add("ceases", &Fighter::ceases, "When they obey an order to stop.").range(earliest, latest);
    fields.add("challenged", &Fighter::challenged, "When they were last called on to give up.")
        .range(earliest, latest);
    fields.add("witnessed", &Fighter::witnessed, "When being shot at last became a fact.")
        .range(earliest, latest);
    fields.add("fired", &Fighter::fired, "Since they reloaded.");
    fields.add("wants_ammunition", &Fighter::wants_ammunition, "They have called for it.");
    fields.add("tallies", &Fighter::tallies, "Their record.");
}

void describe(Fields<Contact>& fields) {
    fields.add("side", &Contact::side, "Who believes it.");
    fields.add("who", &Contact::who, "Of whom.").required();
    fields.add("at", &Contact::at, "Their feet.");
    fields.add("seen", &Contact::seen, "When.").range(earliest, latest);
    fields.add("shared", &Contact::shared, "When the whole side knows.").range(earliest, no_limit);
    fields.add("called", &Contact::is_called, "It has gone out on the radio.");
    fields.add("briefed", &Contact::is_briefed, "It was told, and not seen.");
}

void describe(Fields<Lesson>& fields) {
    fields.add("side", &Lesson::side, "Who learnt it.");
    fields.add("at", &Lesson::at, "Where.");
    fields.add("worth", &Lesson::worth, "Below 0 if they were hurt there.").range(-100, 100);
}

void describe(Fields<Target>& fields) {
    fields.add("sort", &Target::sort, "What it is.");
    fields.add("name", &Target::name, "Empty for a bare point.");
    fields.add("at", &Target::at, "Where it is.");
    fields.add("radius", &Target::radius_m, "How far it is solid.").range(0, 200);
    fields.add("who", &Target::who, "If it is a fighter.");
    fields.add("storey", &Target::is_storey, "A room that stands for all on its floor.");
}

void describe(Fields<Errand>& fields) {
    fields.add("step", &Errand::step, "Its serial number.");
    fields.add("after", &Errand::after, "That of the step before.");
    fields.add("order", &Errand::order, "That of the first of its order.");
    fields.add("given", &Errand::given, "When.").range(earliest, latest);
    fields.add("drill", &Errand::drill, "What is to be done.");
    fields.add("when", &Errand::when, "What it waits for.");
    fields.add("target", &Errand::target, "Where, or to whom.");
    fields.add("side", &Errand::side, "Which way.");
    fields.add("shape", &Errand::shape, "A formation.");
    fields.add("speaker", &Errand::speaker, "Who ordered it.");
}

void describe(Fields<Doorway>& fields) {
    fields.add("door", &Doorway::door, "Its name.");
    fields.add("sill", &Doorway::sill, "The middle of that.");
    fields.add("inward", &Doorway::inward, "The way through.").range(-unit_bound, unit_bound);
    fields.add("width", &Doorway::width_m, "From jamb to jamb.").range(0, 100);
}

void describe(Fields<Plan>& fields) {
    fields.add("path", &Plan::path, "The way there.");
    fields.add("posts", &Plan::posts, "Where they end up.");
    fields.add("watch", &Plan::watch, "What they face.");
    fields.add("doorway", &Plan::doorway, "What they go through.");
    fields.add("entered", &Plan::is_entered, "They have.");
}

void describe(Fields<Party>& fields) {
    fields.add("side", &Party::side, "Theirs.");
    fields.add("name", &Party::name, "A team's, or its one member's.");
    fields.add("members", &Party::members, "In their order of march.").required();
    fields.add("errands", &Party::errands, "In order.");
    fields.add("idle", &Party::is_idle, "They have not begun the first.");
    fields.add("plan", &Party::plan, "For that.");
    fields.add("stage", &Party::stage, "How far they are with it.");
    fields.add("since", &Party::since, "When they reached that.").range(earliest, latest);
    fields.add("along", &Party::along_m, "Of their path.").range(0, 1e9);
    fields.add("bounds", &Party::bounds, "How many they have made.");
    fields.add("heading", &Party::heading, "Of their last movement.").range(-unit_bound, unit_bound);
    fields.add("facing", &Party::facing, "Their front.").range(-unit_bound, unit_bound);
}

void describe(Fields<Pending>& fields) {
    fields.add("errand", &Pending::errand, "The change.");
    fields.add("members", &Pending::members, "To whom.").required();
}

void describe(Fields<Question>& fields) {
    fields.add("side", &Question::side, "Who asked.");
    fields.add("lapses", &Question::lapses, "When it is dropped.").range(earliest, latest);
    fields.add("steps", &Question::steps, "What a yes sets going.");
    fields.add("eye", &Question::eye, "The speaker's at the time.");
    fields.add("gaze", &Question::gaze, "What that was on.");
}

void describe(Fields<Grenade>& fields) {
    fields.add("kind", &Grenade::kind, "Which.");
    fields.add("side", &Grenade::side, "Who threw it.");
    fields.add("at", &Grenade::at, "Where it lies.");
    fields.add("bursts", &Grenade::bursts, "When.").range(earliest, latest);
    fields.add("ends", &Grenade::ends, "When it is spent.").range(earliest, latest);
}

void describe(Fields<Shot>& fields) {
    fields.add("number", &Shot::number, "From 1.");
    fields.add("tick", &Shot::tick, "When.").range(earliest, latest);
    fields.add("by", &Shot::by, "Who.").required();
    fields.add("weapon", &Shot::weapon, "With what.");
    fields.add("from", &Shot::from, "The muzzle.");
    fields.add("to", &Shot::to, "Where it ended.");
    fields.add("aimed_at", &Shot::aimed_at, "Whom.");
    fields.add("hit", &Shot::hit, "Whom.");
}

void describe(Fields<Particulars>& fields) {
    fields.add("target", &Particulars::target, "A place or a person.");
    fields.add("detail", &Particulars::detail, "A good, a shape or the words that were used.");
    fields.add("direction", &Particulars::direction, "From the party's front.");
    fields.add("drill", &Particulars::drill, "By name.");
    fields.add("count", &Particulars::count, "How many.");
    fields.add("storey", &Particulars::storey, "From 0.");
    fields.add("friend", &Particulars::is_friend, "The target is one of their own, by name.");
}

void describe(Fields<Call>& fields) {
    fields.add("number", &Call::number, "From 1.");
    fields.add("tick", &Call::tick, "When.").range(earliest, latest);
    fields.add("side", &Call::side, "On whose net.");
    fields.add("from", &Call::from, "Who spoke.");
    fields.add("team", &Call::team, "Theirs.");
    fields.add("manner", &Call::manner, "How.");
    fields.add("line", &Call::line, "What.");
    fields.add("about", &Call::about, "Its blanks.");
}

void describe(Fields<WayIn>& fields) {
    fields.add("side", &WayIn::side, "Whose.");
    fields.add("door", &WayIn::door, "Which.");
}

void describe(Fields<Clearance>& fields) {
    fields.add("side", &Clearance::side, "Who cleared it.");
    fields.add("room", &Clearance::room, "Its middle.");
    fields.add("tick", &Clearance::tick, "When.").range(earliest, latest);
}

void describe(Fields<Forces>& fields) {
    fields.add("fighters", &Forces::fighters, "Present or not.");
    fields.add("parties", &Forces::parties, "Those who share errands.");
    fields.add("pending", &Forces::pending, "Changes of stance that wait.");
    fields.add("questions", &Forces::questions, "Orders that wait for a yes.");
    fields.add("contacts", &Forces::contacts, "What sides believe.");
    fields.add("lessons", &Forces::lessons, "What they have learnt.");
    fields.add("ways_in", &Forces::ways_in, "How they came in.");
    fields.add("clearances", &Forces::clearances, "The rooms that they have cleared.");
    fields.add("grenades", &Forces::grenades, "In flight or at work.");
    fields.add("shots", &Forces::shots, "The latest.");
    fields.add("calls", &Forces::calls, "The latest.");
    fields.add("steps", &Forces::steps, "How many have been ordered.");
    fields.add("cover_sought", &Forces::cover_sought, "When it last was.").range(earliest, latest);
}

} // namespace kith::squad
