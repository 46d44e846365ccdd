#include "agents/state.hpp"

namespace kith::agents {

void describe(Fields<Spot>& fields) {
    fields.add("position", &Spot::position, "Where it is, or was last perceived.").unit("m");
    fields.add("thing", &Spot::thing, "A person or an object.");
    fields.add("known", &Spot::is_known, "Whether it is set.");
}

void describe(Fields<Board>& fields) {
    constexpr double most = std::numeric_limits<float>::max();
    fields.add("numbers", &Board::numbers, "Its floats, bools and enums.").range(-most, most);
    fields.add("spots", &Board::spots, "Its vectors and objects.");
}

void describe(Fields<Agent>& fields) {
    fields.add("who", &Agent::who, "The person.").required();
    fields.add("due", &Agent::due, "When it next ticks.").unit("ticks");
    fields.add("ticked", &Agent::ticked, "When it last did.").unit("ticks");
    fields.add("looks", &Agent::looks, "When it next looks.").unit("ticks");
    fields.add("search_ends", &Agent::search_ends, "When it gives up searching.").unit("ticks");
    fields.add("team", &Agent::team, "Within its group.");
    fields.add("retries", &Agent::retries, "When a walk that failed may be tried again.").unit("ticks");
    fields.add("leaf", &Agent::leaf, "The node that has the body.");
    fields.add("waiting", &Agent::waiting, "The one that is to have it next.");
    fields.add("heading_for", &Agent::heading_for, "Where that last sent it.").unit("m");
    fields.add("first_look", &Agent::first_look, "What it turns to when it is steered anew.").unit("m");
    fields.add("nodes", &Agent::nodes, "The state of its behaviour.");
    fields.add("board", &Agent::board, "Its keys.");
}

void describe(Fields<Troop>& fields) {
    fields.add("name", &Troop::name, "Of the class.");
    fields.add("fingerprint", &Troop::fingerprint, "Of the behaviour that its agents' state is for.");
    fields.add("keys", &Troop::keys, "What their boards hold.");
    fields.add("awake", &Troop::awake, "Those who are steered.");
    fields.add("dormant", &Troop::dormant, "The rest.");
    fields.add("cursor", &Troop::cursor, "Who is first in line.");
    fields.add("debt", &Troop::debt, "Work beyond the budget.");
}

void describe(Fields<Threat>& fields) {
    fields.add("position", &Threat::position, "Where it was perceived.").unit("m");
    fields.add("marked", &Threat::marked, "When.").unit("ticks");
}

void describe(Fields<Chore>& fields) {
    fields.add("job", &Chore::job, "Its kind.");
    fields.add("site", &Chore::site, "Where it is to be done.");
    fields.add("taker", &Chore::taker, "Who is at it.");
}

void describe(Fields<Team>& fields) {
    fields.add("name", &Team::name, "What tells it from the others of its group.");
    fields.add("board", &Team::board, "Its keys.");
    fields.add("threats", &Team::threats, "Its threat map.");
    fields.add("queue", &Team::queue, "Its jobs, in order.");
}

void describe(Fields<Band>& fields) {
    fields.add("name", &Band::name, "Of the group.");
    fields.add("keys", &Band::keys, "What its teams' boards hold.");
    fields.add("teams", &Band::teams, "In order of founding.");
}

void describe(Fields<Cast>& fields) {
    fields.add("troops", &Cast::troops, "The agents of each class.");
    fields.add("bands", &Cast::bands, "The teams of each group.");
}

} // namespace kith::agents
