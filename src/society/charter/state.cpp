#include "society/charter/state.hpp"

namespace kith::society {
namespace {

constexpr double last_day = 1e9;
constexpr double last_minute = 1e12;
constexpr double most_held = 1e17;

} // namespace

void describe(Fields<Kin>& fields) {
    fields.add("who", &Kin::who, "The relative.");
    fields.add("relation", &Kin::relation, "What they are.");
}

void describe(Fields<Rest>& fields) {
    fields.add("key", &Rest::key, "Of the rule's name.");
    fields.add("until", &Rest::until, "When it may come up again.").range(-last_day, last_day);
    fields.add("forgotten", &Rest::forgotten, "When this is dropped.").range(-last_day, last_day);
    fields.add("second", &Rest::second, "What was learned by then is spent.");
}

void describe(Fields<Citizen>& fields) {
    fields.add("kin", &Citizen::kin, "Their family, living or not.");
    fields.add("rests", &Citizen::rests, "What has come up lately.");
    fields.add("confined_until", &Citizen::confined_until, "In gaol, in bed or on campaign.")
        .range(0, last_minute);
    fields.add("born", &Citizen::born, "The day.").range(-last_day, last_day);
    fields.add("reputation", &Citizen::reputation, "What the town thinks of them.").range(-100, 100);
    fields.add("group", &Citizen::group, "Its number, or 0.");
    fields.add("faction", &Citizen::faction, "Their side.");
    fields.add("idle_days", &Citizen::idle_days, "Since they had paid work.");
    fields.add("homes", &Citizen::homes, "How many they own.");
    fields.add("firms", &Citizen::firms, "Likewise.");
    fields.add("convictions", &Citizen::convictions, "In all.");
    fields.add("gender", &Citizen::gender, "For grammar.");
}

void describe(Fields<Departed>& fields) {
    fields.add("who", &Departed::who, "Their handle.");
    fields.add("name", &Departed::name, "Theirs.");
    fields.add("kin", &Departed::kin, "Their family.");
    fields.add("born", &Departed::born, "The day.").range(-last_day, last_day);
    fields.add("went", &Departed::went, "The day.").range(-last_day, last_day);
    fields.add("gender", &Departed::gender, "For grammar.");
    fields.add("dead", &Departed::is_dead, "Or else they left.");
}

void describe(Fields<Shelf>& fields) {
    fields.add("good", &Shelf::good, "Which.");
    fields.add("left", &Shelf::left, "At the end of the last day.").range(0, most_held);
    fields.add("use", &Shelf::use, "A day, lately.").range(0, 1e13);
}

void describe(Fields<Firm>& fields) {
    fields.add("place", &Firm::place, "Its venue.").required();
    fields.add("owner", &Firm::owner, "Nobody for the town.");
    fields.add("shut", &Firm::is_shut, "It has failed.");
    fields.add("openings", &Firm::openings, "Posts on offer.");
    fields.add("profit", &Firm::profit, "A day, lately.").range(-1e18, 1e18);
    fields.add("left", &Firm::left, "Its money at the end of the last day.").range(0, most_held);
    fields.add("since", &Firm::since, "When it opened or shut.").range(-last_day, last_day);
    fields.add("annal", &Firm::annal, "The event of that.");
    fields.add("shelves", &Firm::shelves, "What it keeps in hand.");
}

void describe(Fields<Home>& fields) {
    fields.add("place", &Home::place, "Its venue.").required();
    fields.add("owner", &Home::owner, "Nobody for the town.");
}

void describe(Fields<Ware>& fields) {
    fields.add("good", &Ware::good, "Which.");
    fields.add("price", &Ware::price, "Today.").range(1e-9, 1e12);
    fields.add("opening_price", &Ware::opening_price, "At first.").range(1e-9, 1e12);
    fields.add("demand", &Ware::demand, "A day, lately.").range(0, 1e18);
    fields.add("asked", &Ware::asked, "Today.").range(0, most_held);
    fields.add("imported", &Ware::imported, "Today.").range(0, most_held);
    fields.add("exported", &Ware::exported, "Today.").range(0, most_held);
}

void describe(Fields<Pursuit>& fields) {
    fields.add("who", &Pursuit::who, "Whose.").required();
    fields.add("goal", &Pursuit::goal, "Which.");
    fields.add("other", &Pursuit::other, "Whom it is about.");
    fields.add("place", &Pursuit::place, "Of the memory that it came from.");
    fields.add("job", &Pursuit::job, "That the memory named.");
    fields.add("group", &Pursuit::group, "Whose undertaking it is, or 0.");
    fields.add("step", &Pursuit::step, "Among the goal's.");
    fields.add("done", &Pursuit::done, "How often that has been.");
    fields.add("began", &Pursuit::began, "The day.").range(-last_day, last_day);
    fields.add("waits_until", &Pursuit::waits_until, "The day of the next errand.")
        .range(-last_day, last_day);
    fields.add("errand", &Pursuit::errand, "Where they are to be.");
    fields.add("due", &Pursuit::due, "When.").range(-last_minute, last_minute);
    fields.add("annal", &Pursuit::annal, "Its last event.");
    fields.add("why", &Pursuit::why, "What its condition read.");
}

void describe(Fields<Member>& fields) {
    fields.add("who", &Member::who, "Their handle.");
    fields.add("why", &Member::why, "What they went by.");
}

void describe(Fields<Group>& fields) {
    fields.add("number", &Group::number, "From 1.");
    fields.add("kind", &Group::kind, "Which.");
    fields.add("members", &Group::members, "The leader first.");
    fields.add("foe", &Group::foe, "Whom it is against.");
    fields.add("formed", &Group::formed, "The day.").range(-last_day, last_day);
    fields.add("annal", &Group::annal, "Its last event.");
}

void describe(Fields<Proposal>& fields) {
    fields.add("group", &Proposal::group, "With all who might join.");
    fields.add("request", &Proposal::request, "Its number.");
    fields.add("rosters", &Proposal::rosters, "By option.");
}

void describe(Fields<Feud>& fields) {
    fields.add("sides", &Feud::sides, "Two families.");
    fields.add("began", &Feud::began, "The day.").range(-last_day, last_day);
    fields.add("stirred", &Feud::stirred, "The day of its last deed.").range(-last_day, last_day);
    fields.add("annal", &Feud::annal, "The event of that.");
}

void describe(Fields<Testimony>& fields) {
    fields.add("witness", &Testimony::witness, "Or whoever found the evidence.");
    fields.add("weight", &Testimony::weight, "Towards a conviction.").range(0, 1e6);
    fields.add("evidence", &Testimony::is_evidence, "It is a thing, and not a word.");
    fields.add("first_hand", &Testimony::is_first_hand, "They saw or underwent it.");
}

void describe(Fields<Case>& fields) {
    fields.add("crime", &Case::crime, "Which.");
    fields.add("kind", &Case::kind, "Of the fact.");
    fields.add("happened", &Case::happened, "Its tick.").range(-1e15, 1e15);
    fields.add("accused", &Case::accused, "Their handle.");
    fields.add("victim", &Case::victim, "Likewise.");
    fields.add("place", &Case::place, "Where.");
    fields.add("false", &Case::is_false, "It never happened.");
    fields.add("traces", &Case::has_traces, "There is evidence yet to be found.");
    fields.add("stage", &Case::stage, "How far it has come.");
    fields.add("due", &Case::due, "The day of the trial.").range(-last_day, last_day);
    fields.add("testimonies", &Case::testimonies, "Against them.");
    fields.add("annal", &Case::annal, "Its last event.");
}

void describe(Fields<Candidate>& fields) {
    fields.add("who", &Candidate::who, "Their handle.");
    fields.add("faction", &Candidate::faction, "Their side.");
    fields.add("claim", &Candidate::claim, "How much they want it.");
    fields.add("votes", &Candidate::votes, "So far.");
}

void describe(Fields<Office>& fields) {
    fields.add("holder", &Office::holder, "Their handle.");
    fields.add("since", &Office::since, "The day.").range(-last_day, last_day);
    fields.add("campaign", &Office::campaign, "What today's round is doing about it.");
    fields.add("candidates", &Office::candidates, "Of the latest campaign.");
    fields.add("annal", &Office::annal, "The event of its filling or falling vacant.");
}

void describe(Fields<Annal>& fields) {
    fields.add("number", &Annal::number, "From 1.");
    fields.add("day", &Annal::day, "When it was recorded.").range(-last_day, last_day);
    fields.add("kind", &Annal::kind, "Of its fact.");
    fields.add("happened", &Annal::happened, "The tick of that.");
    fields.add("subject", &Annal::subject, "A handle.");
    fields.add("actor", &Annal::actor, "Likewise.");
    fields.add("place", &Annal::place, "Where.");
    fields.add("detail", &Annal::detail, "Free text, or the key of a line.");
    fields.add("others", &Annal::others, "Who else had a part.");
    fields.add("causes", &Annal::causes, "Earlier events, or 0.");
    fields.add("why", &Annal::why, "What its rule read.");
    fields.add("rumour", &Annal::is_rumour, "It never happened.");
    fields.add("unjust", &Annal::is_unjust, "It was for what they had not done.");
}

void describe(Fields<Times>& fields) {
    fields.add("on", &Times::are_on, "Now.");
    fields.add("annal", &Times::annal, "The event of their beginning.");
}

void describe(Fields<Census>& fields) {
    fields.add("people", &Census::people, "All who are present.");
    fields.add("adults", &Census::adults, "Of those.");
    fields.add("sums", &Census::sums, "Of the pack's expressions.").range(-1e30, 1e30);
}

void describe(Fields<History>& fields) {
    fields.add("every_days", &History::every_days, "Between samples.").range(1, 1e9);
    fields.add("days", &History::days, "Of each sample.").range(-last_day, last_day);
    fields.add("series", &History::series, "A value for each.");
}

void describe(Fields<Records>& fields) {
    fields.add("is_founded", &Records::is_founded, "Whether any of this has been filled in.");
    fields.add("day", &Records::day, "Since the founding.").range(0, last_day);
    fields
        .add("founded", &Records::founded,
             "The minute of that. It moves with the clock, even to before day 1.")
        .range(-last_minute, last_minute);
    fields.add("next_round", &Records::next_round, "When the daily round goes on.");
    fields.add("turn", &Records::turn, "How many of its turns are over.");
    fields.add("turns", &Records::turns, "How many it has.");
    fields.add("cursor", &Records::cursor, "Who is next in it.");
    fields.add("firm_cursor", &Records::firm_cursor, "Which firm is.");
    fields.add("room", &Records::room, "In homes.");
    fields.add("emigrants", &Records::emigrants, "How many have left.");
    fields.add("citizens", &Records::citizens, "By person.");
    fields.add("opinions", &Records::opinions, "By person, then policy.").range(-100, 100);
    fields.add("departed", &Records::departed, "In order of handle.");
    fields.add("homes", &Records::homes, "In order of place.");
    fields.add("firms", &Records::firms, "Likewise.");
    fields.add("wares", &Records::wares, "The market's.");
    fields.add("pursuits", &Records::pursuits, "In order of person.");
    fields.add("groups", &Records::groups, "In order of number.");
    fields.add("proposals", &Records::proposals, "That wait for an adviser.");
    fields.add("feuds", &Records::feuds, "That go on.");
    fields.add("cases", &Records::cases, "That have not lapsed.");
    fields.add("policies", &Records::policies, "In force.");
    fields.add("offices", &Records::offices, "And who holds them.");
    fields.add("figures", &Records::figures, "Today's.");
    fields.add("times", &Records::times, "Whether each is on.");
    fields.add("rests", &Records::rests, "Of the town's own happenings.");
    fields.add("census", &Records::census, "Yesterday's.");
    fields.add("counting", &Records::counting, "Today's so far.");
    fields.add("luck", &Records::luck, "This year's.");
    fields.add("year", &Records::year, "From 1.");
    fields.add("shut_firms", &Records::shut_firms, "As the day began.");
    fields.add("treasury", &Records::treasury, "Likewise.");
    fields.add("annals", &Records::annals, "In order of number.");
    fields.add("counts", &Records::counts, "Of events, by kind of fact.");
    fields.add("last_annal", &Records::last_annal, "Its number.");
    fields.add("last_group", &Records::last_group, "Likewise.");
    fields.add("history", &Records::history, "Of prices and wealth.");
}

} // namespace kith::society
