/// Haggling, gifts and handing over. Whatever sum is spoken here is the one that the ledger moves.
#include "language/promises.hpp"
#include "language/replies.hpp"
#include "world/life/whereabouts.hpp"

namespace kith::language {
namespace {

/// Where a ware would come from and the money go, and how much of it there is to sell.
struct Stall {
    Account account;
    std::optional<Account> stocked_from;
    Amount stock = 0;
};

std::optional<float> dearness_of(const World& world, const Ware& ware) {
    return world.civil != nullptr ? world.civil->dearness_of(ware.good) : std::nullopt;
}

Stall stall_of(const Turn& turn, const Ware& ware) {
    const World& world = turn.world;
    const Person& person = world.people.persons[turn.person.index];
    const PlaceId here = world.places[object_near(world, turn.person)].venue;
    if (ware.good == turn.customs.money || !turn.customs.money)
        return {};
    if (person.post && world.places[person.post].venue == here &&
        std::ranges::count(ware.sold_by, person.job) > 0) {
        const Account shop{Account::Holder::place, here.index};
        const Amount most = turn.parlour.spec().most_sold;
        const bool is_stocked = ware.stocked_from &&
                                (world.trading_of(here) == Trading::unaccounted || !dearness_of(world, ware));
        return {shop, is_stocked ? ware.stocked_from : std::nullopt,
                is_stocked ? most : std::min(world.ledger.balance(shop, ware.good), most)};
    }
    const Account own = purse_of(turn.person);
    return {own, {}, std::max<Amount>(world.ledger.balance(own, ware.good) - ware.entry->value.keeps, 0)};
}

/// A share of the usual price, as a judgement gives it.
Amount price_by(Turn& turn, Judgement judgement, const Ware& ware, Amount amount) {
    const double price = static_cast<double>(ware.price()) * static_cast<double>(amount) *
                         turn.judge(judgement) * dearness_of(turn.world, ware).value_or(1);
    return static_cast<Amount>(std::clamp<double>(std::round(price), 1, most_spoken));
}

Amount least_taken(Turn& turn, const Ware& ware, Amount amount) {
    return price_by(turn, Judgement::takes, ware, amount);
}

Amount asking_price(Turn& turn, const Ware& ware, Amount amount) {
    return std::max(price_by(turn, Judgement::asks, ware, amount), least_taken(turn, ware, amount));
}

Lot lot_of(const Ware& ware, Amount amount, Amount price) {
    return {ware.entry->name.text, amount, price};
}

/// The one that is named, or on the table, or whose usual price is nearest to the one that is quoted.
const Ware* ware_meant(const Turn& turn, const Heard& heard) {
    if (heard.terms.ware != nullptr && heard.terms.ware->good != turn.customs.money)
        return heard.terms.ware;
    const std::optional<Amount> quoted = heard.speech.quoted;
    if (const std::optional<Bargain>& standing = heard.talk.bargain;
        standing && (!quoted || std::abs(standing->price - *quoted) <= *quoted / 2))
        return turn.customs.ware_of(standing->good);
    const Ware* nearest = nullptr;
    for (const Ware& ware : turn.customs.wares)
        if (quoted && stall_of(turn, ware).stock > 0 && std::abs(ware.price() - *quoted) <= *quoted / 2 &&
            (nearest == nullptr || std::abs(ware.price() - *quoted) < std::abs(nearest->price() - *quoted)))
            nearest = &ware;
    return nearest;
}

/// False, with the reason said, if that much cannot change hands.
bool is_to_be_had(Turn& turn, const Ware& ware, const Bargain& bargain) {
    const Amount stock = bargain.is_purchase ? turn.world.ledger.balance(purse_of(turn.player), ware.good)
                                             : stall_of(turn, ware).stock;
    if (stock >= bargain.amount)
        return true;
    if (bargain.is_purchase)
        turn.respond(Response::refuse, "you_lack", {turn.goods(ware, bargain.amount)});
    else
        turn.respond(Response::refuse, stock > 0 ? LineKey("too_many") : LineKey("not_for_sale"),
                     {turn.goods(ware, stock)});
    return false;
}

void name_price(Turn& turn, const Ware& ware, const Bargain& bargain, LineKey line) {
    turn.answer.lots = {lot_of(ware, bargain.amount, bargain.price)};
    turn.respond(Response::name_price, line, {turn.goods(ware, bargain.amount), turn.price(bargain.price)});
}

Amount worth_of(const Ware& ware, Amount amount) {
    return ware.price() * amount;
}

} // namespace

std::pair<const Ware*, std::optional<Amount>> goods_in(const Turn& turn, const Heard& heard) {
    const Speech& speech = heard.speech;
    const Ware* money = turn.customs.ware_of(turn.customs.money);
    if (heard.terms.ware != nullptr)
        return {heard.terms.ware, heard.terms.ware == money && !speech.amount ? speech.price : speech.amount};
    return {speech.price ? money : nullptr, speech.price};
}

void show_wares(Turn& turn, const Heard& heard) {
    if (heard.terms.ware != nullptr && heard.terms.ware->good != turn.customs.money)
        return haggle(turn, heard);
    std::string list;
    const Ware* only = nullptr;
    for (const Ware& ware : turn.customs.wares) {
        const Amount stock = stall_of(turn, ware).stock;
        if (stock == 0)
            continue;
        const Amount price = asking_price(turn, ware, 1);
        turn.answer.lots.push_back(lot_of(ware, stock, price));
        const std::string item = turn.words("ware", {turn.goods(ware, 1), turn.price(price)});
        only = turn.answer.lots.size() == 1 ? &ware : nullptr;
        list = only != nullptr ? item : turn.words("and", {{"goods", list}, {"detail", item}});
    }
    if (turn.answer.lots.empty())
        return turn.respond(Response::refuse, "no_wares");
    if (only != nullptr && !heard.talk.bargain)
        heard.talk.bargain = {only->good, 1, turn.answer.lots.front().price};
    turn.respond(Response::open_shop, "wares", {{"goods", list}});
}

void haggle(Turn& turn, const Heard& heard) {
    constexpr double opening_bid = 0.75; // Of the most that they would pay.
    const Speech& speech = heard.speech;
    std::optional<Bargain>& standing = heard.talk.bargain;
    const Ware* ware = ware_meant(turn, heard);
    if (ware == nullptr)
        return turn.respond(Response::refuse, "which_ware");
    const bool is_same_ware = standing && standing->good == ware->good;
    Bargain bargain{ware->good,
                    std::max<Amount>(speech.amount.value_or(is_same_ware ? standing->amount : 1), 1)};
    bargain.is_purchase = speech.about == Matter::selling ||
                          (speech.about == Matter::anything && is_same_ware && standing->is_purchase);
    if (!is_to_be_had(turn, *ware, bargain))
        return;

    // Their limit does not move, so asking again gains nothing.
    const Amount limit = bargain.is_purchase ? price_by(turn, Judgement::pays, *ware, bargain.amount)
                                             : least_taken(turn, *ware, bargain.amount);
    const bool was_named =
        is_same_ware && standing->amount == bargain.amount && standing->is_purchase == bargain.is_purchase;
    if (!was_named) {
        bargain.price = bargain.is_purchase
                            ? std::max<Amount>(std::llround(static_cast<double>(limit) * opening_bid), 1)
                            : asking_price(turn, *ware, bargain.amount);
        standing = bargain;
    }
    // What the player would gain by their own price. Nobody is held to a slip that would cost them.
    const Amount gain = speech.price ? (*speech.price - standing->price) * (bargain.is_purchase ? 1 : -1) : 0;
    const bool is_firm = speech.act == Act::offer && !speech.is_tentative;
    const bool is_taken =
        speech.price
            ? (gain == 0 && is_firm) ||
                  (gain > 0 && (bargain.is_purchase ? *speech.price <= limit : *speech.price >= limit))
            : was_named && is_firm && speech.about == Matter::buying;
    if (is_taken && speech.amount != 0) {
        standing->price = speech.price.value_or(standing->price);
        return close_bargain(turn, heard.talk);
    }
    const bool is_grumble =
        !speech.price && was_named && speech.act == Act::offer && speech.about == Matter::anything;
    if (gain <= 0 && !is_grumble)
        return name_price(turn, *ware, *standing, bargain.is_purchase ? LineKey("bid") : LineKey("price"));
    const bool is_final = static_cast<float>(standing->rounds) >= turn.judge(Judgement::patience);
    const Amount step = is_final ? 0 : (limit - standing->price) / 2;
    standing->rounds += !is_final && standing->rounds < std::numeric_limits<std::uint8_t>::max();
    standing->price += step;
    name_price(turn, *ware, *standing, step == 0 ? LineKey("final") : LineKey("counter"));
}

void close_bargain(Turn& turn, Talk& talk) {
    const Bargain bargain = *std::exchange(talk.bargain, std::nullopt);
    const Ware* ware = turn.customs.ware_of(bargain.good);
    if (ware == nullptr || !turn.customs.money)
        return turn.respond(Response::refuse, "not_for_sale");
    if (!is_to_be_had(turn, *ware, bargain))
        return;
    const Stall stall = bargain.is_purchase ? Stall{purse_of(turn.player)} : stall_of(turn, *ware);
    const Account buyer = purse_of(bargain.is_purchase ? turn.person : turn.player);
    if (!strike(turn.world,
                std::array{Transfer{turn.customs.money, bargain.price, buyer, stall.account},
                           Transfer{ware->good, bargain.amount, stall.account, buyer, stall.stocked_from}}))
        return turn.respond(Response::refuse,
                            bargain.is_purchase ? LineKey("cannot_buy") : LineKey("cannot_pay"),
                            {turn.price(bargain.price)});
    turn.record(Deed::traded, turn.player, std::to_string(bargain.price));
    turn.answer.lots = {lot_of(*ware, bargain.amount, bargain.price)};
    turn.respond(Response::trade, bargain.is_purchase ? LineKey("bought") : LineKey("sold"),
                 {turn.goods(*ware, bargain.amount), turn.price(bargain.price)});
}

void take_gift(Turn& turn, const Heard& heard) {
    auto [ware, amount] = goods_in(turn, heard);
    if (const Promise* owed = promise_of(turn, ware != nullptr ? ware->good : GoodId());
        owed != nullptr && !amount) {
        ware = turn.customs.ware_of(owed->good);
        amount = owed->amount;
    }
    if (ware == nullptr || amount == 0 || (!amount && ware->good == turn.customs.money))
        return turn.speak(ware == nullptr ? LineKey("puzzled") : LineKey("how_much"));
    const Amount given = amount.value_or(1);
    if (!strike(turn.world,
                std::array{Transfer{ware->good, given, purse_of(turn.player), purse_of(turn.person)}}))
        return turn.respond(Response::refuse, "you_lack", {turn.goods(*ware, given)});
    turn.answer.action = Response::take;
    turn.answer.lots = {lot_of(*ware, given, 0)};
    if (deliver(turn, *ware, given))
        return;
    // Friendship is not to be bought a coin at a time.
    if (worth_of(*ware, given) < turn.parlour.spec().least_gift ||
        std::exchange(turn.tie.was_given_today, true))
        return turn.speak("trifle", {turn.goods(*ware, given)});
    turn.record(Deed::gave_a_present, turn.player);
    turn.speak("gift", {turn.goods(*ware, given)});
}

void part_with_goods(Turn& turn, const Heard& heard) {
    const auto [ware, asked] = goods_in(turn, heard);
    if (ware == nullptr)
        return turn.respond(Response::refuse, "will_not_give");
    const bool is_cowed = heard.talk.is_cowed;
    const auto allowance =
        static_cast<Amount>(std::clamp<float>(turn.judge(Judgement::gives), 0, most_spoken));
    const Amount held = turn.world.ledger.balance(purse_of(turn.person), ware->good);
    const Amount wanted = asked.value_or(is_cowed || ware->good == turn.customs.money ? most_spoken : 1);
    const Amount given = std::min({wanted, is_cowed ? held : held - ware->entry->value.keeps,
                                   (allowance - turn.tie.given_today) / ware->price()});
    if (given <= 0 || !strike(turn.world, std::array{Transfer{ware->good, given, purse_of(turn.person),
                                                              purse_of(turn.player)}}))
        return turn.respond(Response::refuse, "will_not_give");
    turn.tie.given_today += worth_of(*ware, given);
    if (is_cowed)
        turn.record(Deed::stole, turn.player);
    turn.answer.lots = {lot_of(*ware, given, 0)};
    turn.respond(Response::give,
                 is_cowed                  ? LineKey("hands_over")
                 : asked && given < *asked ? LineKey("gives_some")
                                           : LineKey("gives"),
                 {turn.goods(*ware, given)});
}

} // namespace kith::language
