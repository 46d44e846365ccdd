/// The ledger: whole numbers of goods, which change only by transfers. Sources and sinks are accounts too, a
/// source's running below zero, so each good always sums to nothing.
#pragma once

#include "core/fields.hpp"
#include "world/view/ids.hpp"

#include <span>

namespace kith {

using Amount = std::int64_t;
constexpr Amount largest_transfer = 1'000'000'000'000;

struct Account {
    enum class Holder : std::uint8_t { person, place, source, sink, game, holding };

    Holder holder = Holder::person;
    std::uint32_t index = 0;

    bool is_endless() const { return holder == Holder::source || holder == Holder::game; }
};

struct Transfer {
    GoodId good;
    Amount amount = 0;
    Account from;
    Account to;
    std::optional<Account> shortfall_from;
};

/// Someone's holding of a good that few people have. It is never 0.
struct Oddment {
    std::uint32_t person = 0;
    std::uint32_t good = 0;
    Amount amount = 0;
};

void describe(Fields<Oddment>& fields);

class Ledger {
public:
    static constexpr Account opening{Account::Holder::source, 0}; ///< Where starting balances come from.

    /// The far side of whatever the game adds to an inventory or takes from one. It may run below zero.
    static constexpr Account game{Account::Holder::game, 0};

    using Books = std::array<std::vector<Amount>, 6>; ///< By holder, then account, then good.

    Ledger() = default;
    /// The people's book has a column for every good; those that are not `common` lose theirs.
    Ledger(const std::vector<bool>& common, Books books);
    Ledger(std::size_t goods, std::size_t people, std::size_t places, std::size_t sources, std::size_t sinks);

    Amount balance(Account account, GoodId good) const {
        if (account.holder != Account::Holder::person)
            return books_[static_cast<std::size_t>(account.holder)][account.index * goods_ + good.index];
        return is_common(good) ? books_[0][cell_of(account.index, good)]
                               : oddment_of(PersonId(account.index), good);
    }
    /// All of someone's balances, by good.
    void read_purse(PersonId who, std::span<float> amounts) const;
    std::span<const Amount> row_of(PersonId who) const {
        return std::span(books_[0]).subspan(who.index * columns(), columns());
    }

    /// Whether it has a column in the people's book. A good gains one once many hold it; until then each
    /// holding is listed apart, since a column costs eight bytes a person.
    bool is_common(GoodId good) const { return column_of(good) != no_column; }

    /// Opens an empty account for a new row of people.
    void add_person() { books_[0].resize(books_[0].size() + columns()); }

    void add_place() { books_[1].resize(books_[1].size() + goods_); }

    /// Opens an empty account for what neither a person nor a place holds, such as a house's store.
    void add_holding() { books_[5].resize(books_[5].size() + goods_); }

    std::size_t holdings() const { return goods_ == 0 ? 0 : books_[5].size() / goods_; }

    /// Makes up the difference from the game's account, or pays it in.
    void set_balance(Account account, GoodId good, Amount amount) {
        move(game, account, good, amount - balance(account, good));
        bound_oddments();
    }

    /// Makes every transfer, or none if a giver has too little.
    bool settle(std::span<const Transfer> deal);

    const std::vector<Amount>& book_of(Account::Holder holder) const {
        return books_[static_cast<std::size_t>(holder)];
    }
    /// With a column for every good. Nothing if it is not of so many people and goods, as after a bad load.
    std::optional<Books> whole_books(std::size_t people, std::size_t goods) const;
    Amount total(Account::Holder holder, GoodId good) const;
    /// Whether every good sums to zero, with no person, place or holding in debt.
    bool is_balanced() const;

    friend void describe(Fields<Ledger>& fields);

private:
    static constexpr std::uint32_t no_column = ~0U;

    std::size_t columns() const { return goods_ - rare_; }
    std::uint32_t column_of(GoodId good) const {
        return columns_.empty() ? good.index : columns_[good.index];
    }
    std::size_t cell_of(std::size_t person, GoodId good) const {
        return person * columns() + column_of(good);
    }
    std::size_t place_of(PersonId who, GoodId good) const; ///< Among the oddments.
    Amount oddment_of(PersonId who, GoodId good) const;
    std::size_t people() const { return columns() == 0 ? 0 : books_[0].size() / columns(); }

    bool make(std::span<const Transfer> deal);
    void move(Account from, Account to, GoodId good, Amount amount);
    void add(Account account, GoodId good, Amount amount);
    void bound_oddments();
    void give_column(GoodId good);

    std::uint64_t goods_ = 0;
    Books books_;
    std::uint64_t rare_ = 0;             ///< How many goods are not common. The first always is.
    std::vector<std::uint32_t> columns_; ///< By good, and rising. With none, every good has its own.
    std::vector<Oddment> oddments_;      ///< By person, and then by good.
};

} // namespace kith
