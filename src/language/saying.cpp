#include "language/saying.hpp"

#include "cognition/perceiving.hpp"
#include "language/attending.hpp"
#include "language/companions.hpp"
#include "language/promises.hpp"
#include "language/recalling.hpp"
#include "language/understanding.hpp"
#include "mind/psyche/bonds.hpp"
#include "world/life/whereabouts.hpp"
#include "world/lookup.hpp"

#include <fmt/core.h>

namespace kith::language {
namespace {

Referents find_parties(Parlour& parlour, const Say& line, Lookup& find) {
    const std::vector<std::string>& names = parlour.world.people.names;
    const PersonId speaker = find.person(line.speaker);
    const PersonId hearer = find.person(line.hearer);
    if (parlour.spec().lines.empty())
        find.fail(Outcome::refused, "the pack has no 'conversation'; extend 'base', or write one");
    if (std::max(line.text.size(), line.detail.size()) > longest_line)
        find.fail(Outcome::refused, fmt::format("the line is too long; keep it to {} bytes", longest_line));
    if (find.failure())
        return {};
    if (!parlour.folk.is_player(speaker) || parlour.folk.is_player(hearer))
        find.fail(Outcome::refused,
                  "only a player speaks, and only to someone who is not one; others can 'tell'");
    else if (const double apart_m = parlour.distance(speaker, hearer); apart_m > parlour.spec().reach_m)
        find.fail(Outcome::refused,
                  fmt::format("'{}' is {:.0f} m from '{}'; come within {} m", names[hearer.index],
                              std::ceil(apart_m), names[speaker.index], parlour.spec().reach_m));
    const Talk* talk = parlour.talk_between(parlour.parties(hearer, speaker));
    return {speaker, hearer, talk != nullptr ? parlour.present(talk->third) : PersonId()};
}

Terms find_terms(const Parlour& parlour, const Speech& speech, Lookup& find) {
    const WorldPack& pack = parlour.world.pack;
    Terms terms{speech.person ? find.person(*speech.person) : PersonId(),
                speech.other ? find.person(*speech.other) : PersonId(),
                speech.place ? find.place(*speech.place) : PlaceId(),
                speech.fact ? find.entry<FactKindId>(*speech.fact, pack.facts, "fact") : FactKindId(),
                speech.action ? find.entry<ActionId>(*speech.action, pack.actions, "action") : ActionId()};
    if (speech.good &&
        find.among(*speech.good, names_of(parlour.spec().wares), "ware") < parlour.spec().wares.size())
        terms.ware = parlour.customs.ware_of(find.entry<GoodId>(*speech.good, pack.goods, "good"));
    return terms;
}

/// Reads from the words whatever the game has not said outright.
void complete(Say& said, const Referents& referents, const Parlour& parlour) {
    const Line line = read_line(said.text, referents, parlour);
    if (!said.act) {
        const std::optional<bool> is_lie = said.is_lie;
        static_cast<Speech&>(said) = understand(line, parlour);
        said.is_lie = is_lie;
    }
    if (said.act == Act::ask && said.about == Matter::anything && !said.memory)
        search_memory(said, line, referents, parlour);
    if (is_forbidden(line, std::array{referents.speaker, referents.hearer}, parlour))
        static_cast<Speech&>(said) = {Act::remark, Matter::forbidden};
}

void greet(Turn& turn, const Heard& heard, bool is_opening) {
    constexpr int acquainted = 5;
    turn.speak(bond_with(turn.self, turn.player)[Regard::familiarity] > acquainted
                   ? LineKey("greet")
                   : LineKey("greet_stranger"));
    if (!is_opening)
        return;
    const std::vector<Promise>& promises = turn.parlour.dealings.promises;
    if (std::count(promises.begin(), promises.end(), turn.parties) > 0)
        follow_up(turn, true);
    else
        offer_quest(turn, heard.talk);
}

void agree(Turn& turn, const Heard& heard) {
    if (heard.talk.bargain)
        return close_bargain(turn, heard.talk);
    if (!heard.talk.quest.empty())
        return undertake_quest(turn, heard.talk);
    turn.speak("nod");
}

void decline(Turn& turn, const Heard& heard) {
    turn.speak(heard.talk.bargain || !heard.talk.quest.empty() ? LineKey("no_deal") : LineKey("nod"));
    heard.talk.bargain.reset();
    heard.talk.quest.clear();
}

/// Someone who will not speak to a player still takes their gifts, and their threats.
bool is_snubbed(Turn& turn, const Heard& heard) {
    const Act act = *heard.speech.act;
    return act != Act::threaten && act != Act::insult && act != Act::part &&
           heard.speech.about != Matter::gift && !heard.talk.is_cowed && turn.holds(Judgement::snubs);
}

void reply(Turn& turn, const Heard& heard, bool is_opening) {
    const Speech& speech = heard.speech;
    const std::array people{turn.person, turn.player, heard.terms.person, heard.terms.other};
    if (speech.about == Matter::forbidden || is_forbidden(Line(speech.detail), people, turn.parlour) ||
        is_forbidden({heard.terms.fact, 0, heard.terms.person, heard.terms.other}, turn.parlour))
        return turn.respond(Response::refuse, "deflect");
    if (is_snubbed(turn, heard)) {
        turn.answer.is_over = true;
        return turn.respond(Response::refuse, "snub");
    }
    if (is_opening && speech.act != Act::greet)
        follow_up(turn, false);
    switch (*speech.act) {
    case Act::remark:
        return turn.speak(speech.about == Matter::anything ? LineKey("puzzled") : LineKey("nod"));
    case Act::greet: return greet(turn, heard, is_opening);
    case Act::part: turn.answer.is_over = true; return turn.speak("part");
    case Act::thank: return turn.speak("thanked");
    case Act::insult: turn.record(Deed::insulted, turn.player); return turn.speak("insulted");
    case Act::flirt: return weigh_courting(turn);
    case Act::agree: return agree(turn, heard);
    case Act::decline: return decline(turn, heard);
    case Act::ask: return answer_question(turn, heard);
    case Act::tell: return weigh_story(turn, heard);
    case Act::claim: return weigh_claim(turn, heard);
    case Act::offer: return speech.about == Matter::gift ? take_gift(turn, heard) : haggle(turn, heard);
    case Act::request: return weigh_request(turn, heard);
    case Act::threaten: return face_threat(turn, heard);
    case Act::promise: return take_promise(turn, heard);
    }
}

Answer take_turn(Parlour& parlour, const Say& said, const Referents& referents, const Terms& terms) {
    World& world = parlour.world;
    Turn turn(parlour, referents.hearer, referents.speaker);
    Talk* talk = parlour.talk_between(turn.parties);
    const bool is_opening = talk == nullptr;
    if (is_opening) {
        talk = &open_talk(parlour, turn.person, turn.player);
        if (talk->was_doing && world.rules[talk->was_doing].spec->is_asleep)
            turn.speak("woken");
        // Or saying hello over and over would make a friend.
        if (const Bond bond = bond_with(turn.self, turn.player);
            bond.meetings == 0 || world.rules.clock.hours_in(world.now - turn.tie.last_spoke) >= 1)
            meet(turn.self, turn.player, world.places[object_near(world, turn.person)].venue);
    }
    turn.tie.last_spoke = talk->last_spoke = world.now;
    turn.set(Circumstance::appearance, said.appearance);
    turn.set(Circumstance::cowed, talk->is_cowed);
    reply(turn, {said, terms, *talk}, is_opening);
    if (turn.answer.is_over)
        close_talk(parlour, turn.parties);

    const std::string_view emotion = parlour.folk.cue_of(turn.person).emotion;
    turn.answer.emotion = emotion.empty() ? "neutral" : emotion;
    turn.answer.understood = static_cast<const Speech&>(said);
    parlour.transcribe(turn.parties, true, said.text);
    parlour.transcribe(turn.parties, false, turn.answer.speech);
    return std::move(turn.answer);
}

} // namespace

std::optional<Reply> read_speech(Parlour& parlour, Say& line, Referents& referents) {
    Lookup find(parlour.world);
    referents = find_parties(parlour, line, find);
    if (!line.act && line.text.empty())
        find.fail(Outcome::malformed, "nothing is said; give 'text', or an 'act'");
    if (!find.failure())
        complete(line, referents, parlour);
    return find.failure();
}

Reply hear_line(Parlour& parlour, const Say& given) {
    Say said = given;
    Referents referents;
    if (const std::optional<Reply> refusal = read_speech(parlour, said, referents))
        return *refusal;
    Lookup find(parlour.world);
    const Terms terms = find_terms(parlour, said, find);
    if (find.failure())
        return *find.failure();
    Reply receipt = Reply::of(take_turn(parlour, said, referents, terms));
    receipt.input = Owned::of(std::move(said));
    return receipt;
}

} // namespace kith::language
