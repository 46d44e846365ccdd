#include "language/speech.hpp"

namespace kith::language {
namespace {

template <class Record>
void describe_speech(Fields<Record>& fields) {
    constexpr auto most = static_cast<double>(most_spoken);
    fields.add("act", &Speech::act, "What it does. Without one, this and the rest are read from the text.");
    fields.add("about", &Speech::about, "What kind of question, offer, request, promise or claim it is.");
    fields.add("person", &Speech::person, "Whom it is about: in a story, whoever did the thing.");
    fields.add("other", &Speech::other, "In a story, to whom.");
    fields.add("place", &Speech::place, "What place it is about.");
    fields.add("fact", &Speech::fact, "In a story, the kind of thing that happened.");
    fields.add("action", &Speech::action, "In a request, one of the pack's actions.");
    fields.add("good", &Speech::good, "One of the wares.");
    fields.add("amount", &Speech::amount, "Of that.").range(0, most);
    fields.add("price", &Speech::price, "For all of it; or, with no good, a sum of money.").range(0, most);
    fields.add("quoted", &Speech::quoted, "The price that is haggled over. It may tell which ware is meant.")
        .range(0, most);
    fields.add("hours", &Speech::hours, "From now, of a meeting or a promise.").range(0, most_hours);
    fields.add("memory", &Speech::memory, "The `fact` of the hearer's memory that answers a question.");
    fields.add("aside", &Speech::is_aside, "That memory only touches on the question.");
    fields.add("detail", &Speech::detail, "What is told, claimed, asked for or promised, in words.");
    fields.add("tentative", &Speech::is_tentative, "An offer is put as a question.");
    fields.add("reason", &Speech::has_reason, "A request comes with one.");
    fields.add("lie", &Speech::is_lie,
               "By default a story is a lie if no such thing is known to have happened.");
}

} // namespace

void describe(Fields<Speech>& fields) {
    describe_speech(fields);
}

void describe(Fields<Say>& fields) {
    fields.add("speaker", &Say::speaker, "A player.").required();
    fields.add("hearer", &Say::hearer, "Someone near them.").required();
    fields.add("text", &Say::text, "Their words, up to 500 bytes.");
    fields.add("appearance", &Say::appearance, "How far the speaker looks the part, or looks dangerous.")
        .range(0, 1);
    describe_speech(fields);
}

} // namespace kith::language
