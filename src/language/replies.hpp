/// What each kind of speech act comes to. The pack's judgements decide, and its lines only word the outcome.
#pragma once

#include "language/turn.hpp"

namespace kith::language {

/// A line that has been understood, in a conversation that is going on.
struct Heard {
    const Speech& speech;
    Terms terms;
    Talk& talk;
};

inline Account purse_of(PersonId who) {
    return {Account::Holder::person, who.index};
}

// answering.cpp
void answer_question(Turn& turn, const Heard& heard);

// trading.cpp
void show_wares(Turn& turn, const Heard& heard);
void haggle(Turn& turn, const Heard& heard);
/// At the price that stands.
void close_bargain(Turn& turn, Talk& talk);
void take_gift(Turn& turn, const Heard& heard);
/// For a request or a demand.
void part_with_goods(Turn& turn, const Heard& heard);

// swaying.cpp
void weigh_request(Turn& turn, const Heard& heard);
void face_threat(Turn& turn, const Heard& heard);
void weigh_story(Turn& turn, const Heard& heard);
void weigh_claim(Turn& turn, const Heard& heard);

/// The ware and the amount that a line is about: money, if it names only a sum. No ware if it names neither.
std::pair<const Ware*, std::optional<Amount>> goods_in(const Turn& turn, const Heard& heard);

} // namespace kith::language
