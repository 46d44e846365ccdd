#include "society/affairs/money.hpp"

#include "society/affairs/estates.hpp"

namespace kith::society {
namespace {

std::optional<Account> firm_to_pay(const Realm& realm, std::span<const PlaceKindId> kinds, PersonId who,
                                   Random& random) {
    constexpr std::size_t few = 5;
    if (kinds.empty())
        return std::nullopt;
    std::vector<PlaceId> near = realm.venues_near(who, kinds[random.below(kinds.size())], few);
    std::erase_if(near, [&](PlaceId venue) { return realm.world.trading_of(venue) == Trading::shut; });
    return near.empty()
               ? std::nullopt
               : std::optional(Account{Account::Holder::place, near[random.below(near.size())].index});
}

std::optional<Account> account_for(const Realm& realm, const Party& party, const Payment& payment,
                                   const Scene& scene, Random& random) {
    if (party.role == Party::Role::account)
        return party.account;
    const PersonId who = party.role == Party::Role::other ? scene.other : scene.me;
    if (!who || !realm.world.people.lives[who.index].is_present())
        return std::nullopt;
    if (party.role == Party::Role::firm)
        return firm_to_pay(realm, payment.at, who, random);
    return party.role == Party::Role::landlord ? landlord_of(realm, who) : account_of(who);
}

} // namespace

Amount money_of(const Realm& realm, Account account) {
    const GoodId money = realm.charter.economy.money;
    return money ? realm.world.ledger.balance(account, money) : 0;
}

Amount hand_over(Realm& realm, GoodId good, Amount amount, Account from, Account to) {
    if (!good)
        return 0;
    const Transfer transfer{
        good, std::min(amount, from.is_endless() ? largest_transfer : realm.world.ledger.balance(from, good)),
        from, to};
    return transfer.amount > 0 && strike(realm.world, {&transfer, 1}) ? transfer.amount : 0;
}

Amount pay(Realm& realm, const Payment& payment, const Scene& scene, Random& random) {
    const Amount amount = whole(weigh(realm, payment.amount, scene), random);
    if (amount == 0)
        return 0;
    const std::optional<Account> from = account_for(realm, payment.from, payment, scene, random);
    const std::optional<Account> to = account_for(realm, payment.to, payment, scene, random);
    const Amount paid = from && to ? hand_over(realm, payment.good, amount, *from, *to) : 0;
    realm.world.tally.payments[payment.heading] += paid > 0;
    realm.world.tally.paid[payment.heading] += paid;
    return paid;
}

void settle_dues(Realm& realm, PersonId who) {
    const Scene scene{who};
    Random random = realm.random("dues", who);
    for (const Due& due : realm.charter.economy.dues)
        if (holds(realm, due.when, scene))
            pay(realm, due.payment, scene, random);
}

} // namespace kith::society
