#include "language/state.hpp"

#include "language/speech.hpp"

namespace kith::language {
namespace {

template <class Record>
void describe_parties(Fields<Record>& fields) {
    fields.add("person", &Parties::person, "Their id.");
    fields.add("player", &Parties::player, "Likewise.");
}

} // namespace

void describe(Fields<Bargain>& fields) {
    fields.add("good", &Bargain::good, "What is for sale.");
    fields.add("amount", &Bargain::amount, "Of it.").range(0, most_spoken);
    fields.add("price", &Bargain::price, "For all of that.").range(0, largest_transfer);
    fields.add("purchase", &Bargain::is_purchase, "The person is the buyer.");
    fields.add("rounds", &Bargain::rounds, "Offers that they have turned down.");
}

void describe(Fields<Talk>& fields) {
    describe_parties(fields);
    fields.add("last_spoke", &Talk::last_spoke, "When.").unit("ticks");
    fields.add("pinned", &Talk::has_pinned, "It has pinned the person to tier 0.");
    fields.add("cowed", &Talk::is_cowed, "They have yielded to a threat.");
    fields.add("was_doing", &Talk::was_doing, "When it began.");
    fields.add("topic", &Talk::topic, "What they last told.");
    fields.add("third", &Talk::third, "Who was last spoken of.");
    fields.add("bargain", &Talk::bargain, "The price that stands.");
    fields.add("quest", &Talk::quest, "The one on offer.");
}

void describe(Fields<Tie>& fields) {
    describe_parties(fields);
    fields.add("last_spoke", &Tie::last_spoke, "When.").unit("ticks");
    fields.add("day", &Tie::day, "Of the next two.");
    fields.add("given_today", &Tie::given_today, "By the person.").range(0, 1e18);
    fields.add("was_given_today", &Tie::was_given_today, "They have had a present.");
    fields.add("companion", &Tie::is_companion, "They go with the player.");
    fields.add("lover", &Tie::is_lover, "The two are courting.");
    fields.add("rank", &Tie::rank, "The claim to authority that they believe.");
    fields.add("next_remark", &Tie::next_remark, "The earliest.").unit("ticks");
    fields.add("remarked_before", &Tie::remarked_before, "What is older is not brought up.").unit("s");
}

void describe(Fields<Promise>& fields) {
    describe_parties(fields);
    fields.add("number", &Promise::number, "From 1.");
    fields.add("words", &Promise::words, "As they were spoken.");
    fields.add("good", &Promise::good, "What is owed.");
    fields.add("amount", &Promise::amount, "Of it.").range(0, most_spoken);
    fields.add("to_return", &Promise::is_to_return, "Speaking to them again keeps it.");
    fields.add("due", &Promise::due, "In minutes of the calendar.").range(0, 1e12);
    fields.add("quest", &Promise::quest, "That it undertakes.");
}

void describe(Fields<Quest>& fields) {
    fields.add("name", &Quest::name, "Its author's.");
    fields.add("giver", &Quest::giver, "Their id.");
    fields.add("task", &Quest::task, "In words.");
    fields.add("good", &Quest::good, "What is wanted.");
    fields.add("amount", &Quest::amount, "Of it.").range(0, most_spoken);
    fields.add("reward", &Quest::reward, "In money.").range(0, most_spoken);
    fields.add("hours", &Quest::hours, "To do it in.").range(0, most_hours);
    fields.add("stage", &Quest::stage, "How far it has got.");
}

void describe(Fields<Dealings>& fields) {
    fields.add("talks", &Dealings::talks, "Those going on.");
    fields.add("ties", &Dealings::ties, "Between those who have spoken.");
    fields.add("promises", &Dealings::promises, "Those that are open.");
    fields.add("quests", &Dealings::quests, "In order of adding.");
    fields.add("promised", &Dealings::promised, "How many promises there have been.");
}

void describe(Fields<Spoken>& fields) {
    describe_parties(fields);
    fields.add("tick", &Spoken::tick, "When.");
    fields.add("players", &Spoken::is_players, "The player said it.");
    fields.add("text", &Spoken::text, "The words.");
}

} // namespace kith::language
