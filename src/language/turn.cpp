#include "language/turn.hpp"

#include "cognition/perceiving.hpp"
#include "language/rewording.hpp"
#include "mind/psyche/memories.hpp"
#include "world/state/wording.hpp"

#include <fmt/core.h>

namespace kith::language {
namespace {

/// From -1 to 1, by what they have seen and heard of someone's deeds.
float reputation_of(const Inside& self, PersonId whose) {
    constexpr float half_way = 3;
    float credit = 0;
    for (const Memory& memory : self.own().memories)
        if (const Fact& fact = self.all.lore[memory.lore].fact; doer_of(self.nature, fact) == whose)
            credit += credit_of(self.nature, fact.kind) * static_cast<float>(memory.confidence) / 100;
    return credit / (std::abs(credit) + half_way);
}

Blank by_given_name(Blank blank) {
    blank.text = blank.text.substr(0, blank.text.find(' '));
    return blank;
}

} // namespace

void describe(Fields<Lot>& fields) {
    fields.add("good", &Lot::good, "A ware.");
    fields.add("amount", &Lot::amount, "Of it.");
    fields.add("price", &Lot::price, "For all of that; in a shop, for one.");
}

void describe(Fields<Answer>& fields) {
    fields.add("speech", &Answer::speech, "What they say.");
    fields.add("emotion", &Answer::emotion, "Their strongest, or `neutral`.");
    fields.add("action", &Answer::action, "What they do about it.");
    fields.add("over", &Answer::is_over, "That ends the conversation.");
    fields.add("lots", &Answer::lots, "What is for sale, or has changed hands.");
    fields.add("judgements", &Answer::judgements, "The expressions that decided it, with their values.");
    fields.add("understood", &Answer::understood, "What the line was taken to mean.");
}

float credit_of(const Nature& nature, FactKindId kind) {
    float credit = 0;
    for (const auto& [value, weight] : nature[kind].values)
        credit += weight;
    return credit;
}

Turn::Turn(Parlour& in_parlour, PersonId of_person, PersonId to_player)
    : parlour(in_parlour), folk(parlour.folk), world(parlour.world), customs(parlour.customs),
      person(of_person), player(to_player), parties(parlour.parties(person, player)),
      self(folk.inside(person)), tie(parlour.tie_between(parties)),
      circumstances_(circumstances_of(self, player, tie)) {}

Circumstances circumstances_of(const Inside& self, PersonId player, const Tie& tie) {
    Circumstances circumstances{};
    const auto set = [&](Circumstance which, float value) {
        circumstances[static_cast<std::size_t>(which)] = value;
    };
    set(Circumstance::reputation, reputation_of(self, player));
    set(Circumstance::rank, !tie.rank.empty());
    set(Circumstance::companion, tie.is_companion);
    set(Circumstance::lover, tie.is_lover);
    return circumstances;
}

float Turn::judge(Judgement judgement) {
    const auto index = static_cast<std::size_t>(judgement);
    const float value = self.weigh(customs.judgements[index], player, circumstances_);
    const std::string_view name = choices_of(judgement)[index];
    if (lookup(answer.judgements, name) == nullptr)
        answer.judgements.push_back({{std::string(name)}, value});
    return value;
}

Fact Turn::fact_of(FactKindId kind, PersonId doer, PersonId undergoer, std::string detail) const {
    Fact fact{kind, world.now, undergoer, doer, {}, std::move(detail)};
    if (folk.nature[kind].spec->doer == Doer::subject || !undergoer)
        std::swap(fact.subject, fact.actor);
    return fact;
}

void Turn::record(FactKindId kind, PersonId doer, std::string detail) {
    Fact fact = fact_of(kind, doer, doer == person ? player : person, std::move(detail));
    folk.announce(fact.subject, fact.kind, fact.actor, std::move(fact.detail));
    take_facts_round(folk, {});
}

std::string_view manner_of(const Parlour& parlour, const Inside& self, PersonId player,
                           const Circumstances& circumstances) {
    for (std::size_t i = 0; i < parlour.customs.manners.size(); ++i)
        if (self.weigh(parlour.customs.manners[i], player, circumstances) > 0)
            return parlour.spec().manners[i].name.text;
    return "other";
}

std::string Turn::words(LineKey key, std::initializer_list<Blank> blanks) const {
    std::vector<Blank> all(blanks);
    all.push_back(blank_for(world, "person", person));
    all.push_back(by_given_name(blank_for(world, "player", player)));
    all.push_back({"manner", std::string(manner_of(parlour, self, player, circumstances_))});
    return world.phrasebook.say(world.watch.language, fmt::format("conversation.{}", key.name), all);
}

void Turn::speak_words(std::string_view sentence) {
    if (sentence.empty())
        return;
    if (!answer.speech.empty())
        answer.speech += ' ';
    answer.speech += capitalised(sentence); // A line may open with a blank.
}

void Turn::respond(Response response, LineKey key, std::initializer_list<Blank> blanks) {
    answer.action = response;
    speak(key, blanks);
}

Blank Turn::goods(const Ware& ware, Amount amount) const {
    const Blank count{"count", std::to_string(amount), static_cast<double>(amount)};
    return {"goods", say(world, "wares." + ware.entry->name.text, {count})};
}

Blank Turn::price(Amount amount) const {
    const Ware* money = customs.ware_of(customs.money);
    return {"price", money != nullptr ? goods(*money, amount).text : std::to_string(amount)};
}

Blank Turn::other(PersonId who) const {
    return blank_for(world, "other", who);
}

Blank Turn::place(PlaceId place) const {
    return {"place", world.places[world.places[place].venue].name};
}

} // namespace kith::language
