#include "world/life/paying.hpp"

#include <algorithm>

namespace kith {
namespace {

Amount amount_of(const Situation& self, const TransferRule& rule, float times) {
    const double amount = static_cast<double>(self.evaluate(rule.amount)) * times;
    return static_cast<Amount>(std::clamp(amount + 0.5, 0.0, static_cast<double>(largest_transfer)));
}

Account filled_in(Account account, const Situation& self, PlaceId venue) {
    if (account.holder == Account::Holder::game)
        return {Account::Holder::person, (self.life.sees ? self.life.sees : self.who).index};
    if (account.holder == Account::Holder::person)
        account.index = self.who.index;
    if (account.holder == Account::Holder::place)
        account.index = venue.index;
    return account;
}

/// What the person and the place hold, as the transfers of a deal are tried one after another.
class Purses {
public:
    Purses(const Situation& self, PlaceId venue) : self_(self), venue_(venue) {}

    Amount held(Account account, GoodId good) const {
        Amount amount = account.holder == Account::Holder::person
                            ? static_cast<Amount>(self_.slots[self_.world.rules.first_good + good.index])
                            : self_.world.ledger.balance(filled_in(account, self_, venue_), good);
        for (const auto& [rule, moved] : std::span(tried_).first(count_)) {
            if (rule->good == good && rule->from.holder == account.holder)
                amount = std::max<Amount>(amount - moved, 0);
            if (rule->good == good && rule->to.holder == account.holder)
                amount += moved;
        }
        return amount;
    }

    Amount most_for(const TransferRule& rule) const {
        const bool is_endless = shortfall_of(rule) || rule.from.holder == Account::Holder::source;
        return is_endless ? largest_transfer : held(rule.from, rule.good);
    }

    bool try_all(const Deal& deal, float times) {
        return std::all_of(deal.begin(), deal.end(), [&](const TransferRule& rule) {
            const Amount amount = amount_of(self_, rule, times);
            const bool is_enough =
                amount <= most_for(rule) && (rule.to.holder != Account::Holder::game || self_.life.sees);
            take(rule, amount);
            return is_enough;
        });
    }

    void take(const TransferRule& rule, Amount amount) { tried_[count_++] = {&rule, amount}; }

    /// Sends what was tried to the outbox, as one deal.
    void send(Situation& self) const {
        for (std::size_t i = 0; i < count_; ++i) {
            const auto [rule, amount] = tried_[i];
            self.outbox->transfers.push_back({rule->good, amount, filled_in(rule->from, self, venue_),
                                              filled_in(rule->to, self, venue_), shortfall_of(*rule)});
            self.outbox->payments.push_back({rule->heading, i + 1 == count_});
            float& owned = self.slots[self.world.rules.first_good + rule->good.index];
            if (rule->from.holder == Account::Holder::person)
                owned = std::max(owned - static_cast<float>(amount), 0.0F);
            if (rule->to.holder == Account::Holder::person)
                owned += static_cast<float>(amount);
        }
    }

private:
    std::optional<Account> shortfall_of(const TransferRule& rule) const {
        const bool is_firm = rule.from.holder == Account::Holder::place &&
                             self_.world.trading_of(venue_) != Trading::unaccounted;
        return is_firm ? std::nullopt : rule.shortfall_from;
    }

    struct Tried {
        const TransferRule* rule;
        Amount amount;
    };

    const Situation& self_;
    PlaceId venue_;
    std::array<Tried, longest_deal> tried_; ///< Only the first `count_` are set.
    std::size_t count_ = 0;
};

PlaceId venue_of(const Situation& self) {
    return self.world.places[self.life.task.object].venue;
}

} // namespace

bool can_pay(const Situation& self, const ActionRule& action, PlaceId venue) {
    Purses purses(self, venue);
    return purses.try_all(action.on_start, 1) && purses.try_all(action.per_hour, action.spec->minutes / 60);
}

bool pay(Situation& self, const Deal& deal) {
    Purses purses(self, venue_of(self));
    if (!purses.try_all(deal, 1))
        return false;
    purses.send(self);
    return true;
}

void pay_for_hours(Situation& self, const Deal& deal, float hours) {
    Purses purses(self, venue_of(self));
    for (const TransferRule& rule : deal)
        purses.take(rule, std::min(amount_of(self, rule, hours), purses.most_for(rule)));
    purses.send(self);
}

} // namespace kith
