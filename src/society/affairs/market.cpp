#include "society/affairs/market.hpp"

#include "society/affairs/money.hpp"

namespace kith::society {
namespace {

/// Only so that the arithmetic stays finite, whatever a pack's expression gives.
float as_price(double price) {
    return static_cast<float>(std::clamp(price, 1e-6, 1e9));
}

Ware& ware_of(Realm& realm, GoodId good) {
    return *std::ranges::find(realm.records.wares, good, &Ware::good);
}

Amount affordable(const Realm& realm, Account buyer, double price) {
    return buyer.is_endless()
               ? largest_transfer
               : static_cast<Amount>(std::min(static_cast<double>(money_of(realm, buyer)) / price, 1e12));
}

/// Returns how much changed hands. The outside has two accounts, one for what it gives and one for what it
/// takes.
Amount exchange(Realm& realm, GoodId good, Amount amount, double price, std::array<Account, 2> goods,
                std::array<Account, 2> money) {
    const Amount moved =
        hand_over(realm, good, std::min(amount, affordable(realm, money[0], price)), goods[0], goods[1]);
    hand_over(realm, realm.charter.economy.money,
              std::llround(std::min(static_cast<double>(moved) * price, 1e12)), money[0], money[1]);
    return moved;
}

void trade_outside(Realm& realm, const WareRule& rule, Ware& ware, Random& random) {
    const Economy& economy = realm.charter.economy;
    ware.imported = exchange(realm, ware.good, whole(weigh(realm, rule.imports, {}), random), ware.price,
                             {economy.from_outside, economy.market}, {economy.market, economy.to_outside});
    const Amount wanted = whole(weigh(realm, rule.exports, {}), random);
    ware.asked += wanted;
    ware.exported = exchange(realm, ware.good, wanted, ware.price, {economy.market, economy.to_outside},
                             {economy.from_outside, economy.market});
}

void reprice(Realm& realm, const WareRule& rule, Ware& ware) {
    // An empty market counts as holding this share of what it wants.
    constexpr double last_sweepings = 0.01;
    const double pace = 1.0 / realm.spec.economy.price_days;
    ware.demand +=
        static_cast<float>((static_cast<double>(std::exchange(ware.asked, 0)) - ware.demand) * pace);
    const double wanted = static_cast<double>(ware.demand) * rule.spec->cover_days + 1;
    const double held =
        static_cast<double>(realm.world.ledger.balance(realm.charter.economy.market, ware.good)) +
        wanted * last_sweepings;
    const double target =
        as_price(weigh(realm, rule.price, {}) * power(wanted / held, rule.spec->elasticity));
    ware.price = as_price(ware.price * power(target / ware.price, pace));
}

/// The market is the town's, so it keeps only what it needs to trade with.
void square_with_treasury(Realm& realm) {
    constexpr Amount days_to_settle = 10;
    const Economy& economy = realm.charter.economy;
    Random random = realm.random("tolls", {});
    const Amount surplus =
        (money_of(realm, economy.market) - whole(weigh(realm, economy.market_money, {}), random)) /
        days_to_settle;
    hand_over(realm, economy.money, surplus, economy.market, economy.treasury);
    hand_over(realm, economy.money, -surplus, economy.treasury, economy.market);
}

} // namespace

void open_new_wares(Realm& realm) {
    const Economy& economy = realm.charter.economy;
    std::vector<Ware>& wares = realm.records.wares;
    std::vector<std::size_t> fresh;
    Random random = realm.random("opening stock", {});
    for (std::size_t i = 0; i < wares.size(); ++i)
        if (const WareRule& rule = economy.wares[i]; wares[i].good != rule.good) {
            const Amount stock =
                economy.money ? hand_over(realm, rule.good, whole(weigh(realm, rule.opening, {}), random),
                                          Ledger::opening, economy.market)
                              : 0;
            wares[i] = {.good = rule.good, .demand = static_cast<float>(stock) / rule.spec->cover_days};
            fresh.push_back(i);
        }
    // One price may go by another, in any order.
    for (std::size_t pass = 0; pass < fresh.size(); ++pass) {
        for (const std::size_t i : fresh)
            wares[i].price = wares[i].opening_price = as_price(weigh(realm, economy.wares[i].price, {}));
        realm.publish();
    }
}

void buy_from_market(Realm& realm, Account buyer, GoodId good, Amount wanted) {
    const Account market = realm.charter.economy.market;
    Ware& ware = ware_of(realm, good);
    ware.asked += std::clamp<Amount>(wanted, 0, affordable(realm, buyer, ware.price));
    exchange(realm, good, wanted, ware.price, {market, buyer}, {buyer, market});
}

void sell_to_market(Realm& realm, Account seller, GoodId good, Amount offered) {
    const Account market = realm.charter.economy.market;
    exchange(realm, good, offered, as_price(ware_of(realm, good).price * (1 - realm.spec.economy.margin)),
             {seller, market}, {market, seller});
}

void run_market(Realm& realm) {
    const Economy& economy = realm.charter.economy;
    if (!economy.money)
        return;
    Random random = realm.random("market", {});
    for (std::size_t i = 0; i < economy.wares.size(); ++i) {
        const WareRule& rule = economy.wares[i];
        Ware& ware = realm.records.wares[i];
        if (!ware.good)
            continue;
        const auto stock = static_cast<double>(realm.world.ledger.balance(economy.market, ware.good));
        hand_over(realm, ware.good, whole(stock * rule.spec->spoils, random), economy.market, economy.used);
        trade_outside(realm, rule, ware, random);
        reprice(realm, rule, ware);
    }
    square_with_treasury(realm);
}

} // namespace kith::society
