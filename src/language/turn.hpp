/// One answer in the making. Rules decide and change the world through it, and only then is it worded.
#pragma once

#include "language/line_keys.hpp"
#include "language/parlour.hpp"

namespace kith::language {

/// What someone does about a line, for the game to show.
enum class Response : std::uint8_t {
    none,
    inform,
    open_shop,
    name_price,
    trade,
    give,
    take,
    accept_task,
    offer_quest,
    refuse,
    follow,
    leave,
    flee,
    attack,
};

constexpr std::array<std::string_view, 14> choices_of(Response) {
    return {"none",        "inform",      "open_shop", "name_price", "trade", "give", "take",
            "accept_task", "offer_quest", "refuse",    "follow",     "leave", "flee", "attack"};
}

/// So much of a ware at a price.
struct Lot {
    std::string good;
    Amount amount = 0;
    Amount price = 0;
};

struct Answer {
    std::string speech;
    std::string emotion;
    Response action = Response::none;
    bool is_over = false;
    std::vector<Lot> lots;
    Table<float> judgements;
    Speech understood;
};

void describe(Fields<Answer>& fields);

/// A speech act with its names looked up.
struct Terms {
    PersonId person;
    PersonId other;
    PlaceId place;
    FactKindId fact;
    ActionId action;
    const Ware* ware = nullptr;
};

using Circumstances = std::array<float, choices_of(Circumstance()).size()>;

/// Those that hold whatever is being said.
Circumstances circumstances_of(const Inside& self, PersonId player, const Tie& tie);

/// The first of the pack's manners that holds, or `other`.
std::string_view manner_of(const Parlour& parlour, const Inside& self, PersonId player,
                           const Circumstances& circumstances);

class Turn {
public:
    Turn(Parlour& in_parlour, PersonId of_person, PersonId to_player);

    Parlour& parlour;
    Folk& folk;
    World& world;
    const Customs& customs;
    const PersonId person;
    const PersonId player;
    const Parties parties;
    const Inside self;
    Tie& tie;
    Answer answer;

    void set(Circumstance circumstance, float value) {
        circumstances_[static_cast<std::size_t>(circumstance)] = value;
    }
    /// The answer keeps each, as its reasons.
    float judge(Judgement judgement);
    bool holds(Judgement judgement) { return judge(judgement) > 0; }

    /// Records what one of the two has done to the other. Whoever it reaches learns of it at once.
    void record(FactKindId kind, PersonId doer, std::string detail = {});
    void record(Deed deed, PersonId doer, std::string detail = {}) {
        record(customs[deed], doer, std::move(detail));
    }
    /// A fact of that kind, with each party where its meaning wants them.
    Fact fact_of(FactKindId kind, PersonId doer, PersonId undergoer, std::string detail) const;

    void speak(LineKey key, std::initializer_list<Blank> blanks = {}) { speak_words(words(key, blanks)); }
    void speak_words(std::string_view sentence);
    void respond(Response response, LineKey key, std::initializer_list<Blank> blanks = {});
    std::string words(LineKey key, std::initializer_list<Blank> blanks = {}) const;

    Blank goods(const Ware& ware, Amount amount) const;
    Blank price(Amount amount) const;
    Blank other(PersonId who) const;
    Blank place(PlaceId place) const;

private:
    Circumstances circumstances_;
};

/// Below zero for a thing that is held against whoever does it.
float credit_of(const Nature& nature, FactKindId kind);

} // namespace kith::language
