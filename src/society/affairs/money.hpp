/// Moving money and goods. All of it goes through the ledger, and nobody gives more than they have.
#pragma once

#include "society/affairs/weighing.hpp"

namespace kith::society {

inline Account account_of(PersonId who) {
    return {Account::Holder::person, who.index};
}

inline Account account_of(const Firm& firm) {
    return {Account::Holder::place, firm.place.index};
}

Amount money_of(const Realm& realm, Account account);
/// Returns how much was moved.
Amount hand_over(Realm& realm, GoodId good, Amount amount, Account from, Account to);
/// Makes one of the pack's payments, and returns what it came to.
Amount pay(Realm& realm, const Payment& payment, const Scene& scene, Random& random);
void settle_dues(Realm& realm, PersonId who);

} // namespace kith::society
