#include "world/state/ledger.hpp"

#include <algorithm>
#include <utility>

namespace kith {

void describe(Fields<Oddment>& fields) {
    fields.add("person", &Oddment::person, "Their row.");
    fields.add("good", &Oddment::good, "Its place among the goods.");
    fields.add("amount", &Oddment::amount, "What they hold.");
}

void describe(Fields<Ledger>& fields) {
    fields.add("goods", &Ledger::goods_, "How many kinds of good there are.");
    fields.add("books", &Ledger::books_,
               "The balances of people, places, sources, sinks, the game and holdings.");
    fields.add("rare", &Ledger::rare_, "How many goods have no column in the people's book.");
    fields.add("columns", &Ledger::columns_, "Where each good is in that book.");
    fields.add("oddments", &Ledger::oddments_, "What people hold of the rare ones.");
}

Ledger::Ledger(std::size_t goods, std::size_t people, std::size_t places, std::size_t sources,
               std::size_t sinks)
    : goods_(goods), books_{std::vector<Amount>(goods > 0 ? people : 0), std::vector<Amount>(goods * places),
                            std::vector<Amount>(goods * sources), std::vector<Amount>(goods * sinks),
                            std::vector<Amount>(goods)},
      rare_(goods > 0 ? goods - 1 : 0), columns_(goods, no_column) {
    if (goods > 0)
        columns_[0] = 0;
}

Ledger::Ledger(const std::vector<bool>& common, Books books)
    : goods_(common.size()), books_(std::move(books)) {
    for (std::size_t good = 0; good < goods_; ++good) {
        const bool has_column = good == 0 || common[good];
        columns_.push_back(has_column ? static_cast<std::uint32_t>(good - rare_) : no_column);
        rare_ += !has_column;
    }
    const std::vector<Amount> whole = std::exchange(books_[0], {});
    books_[0].reserve(goods_ == 0 ? 0 : whole.size() / goods_ * columns());
    for (std::size_t cell = 0; cell < whole.size(); ++cell)
        if (const GoodId good(cell % goods_); is_common(good))
            books_[0].push_back(whole[cell]);
        else if (whole[cell] != 0)
            oddments_.push_back({static_cast<std::uint32_t>(cell / goods_), good.index, whole[cell]});
}

std::optional<Ledger::Books> Ledger::whole_books(std::size_t people, std::size_t goods) const {
    std::size_t counted = columns_.empty() ? goods : 0;
    for (const std::uint32_t column : columns_)
        if (column != no_column && column != counted++)
            return std::nullopt;
    if (goods_ != goods || (!columns_.empty() && columns_.size() != goods) || counted != columns() ||
        books_[0].size() != people * counted)
        return std::nullopt;
    Books books = books_;
    books[0].assign(people * goods, 0);
    for (std::size_t cell = 0; cell < books[0].size(); ++cell)
        if (const GoodId good(cell % goods); is_common(good))
            books[0][cell] = books_[0][cell_of(cell / goods, good)];
    for (const Oddment& oddment : oddments_) {
        if (oddment.person >= people || oddment.good >= goods)
            return std::nullopt;
        books[0][oddment.person * goods + oddment.good] = oddment.amount;
    }
    return books;
}

std::size_t Ledger::place_of(PersonId who, GoodId good) const {
    const auto key_of = [](const Oddment& oddment) { return std::pair(oddment.person, oddment.good); };
    return static_cast<std::size_t>(
        std::ranges::lower_bound(oddments_, key_of({who.index, good.index}), {}, key_of) - oddments_.begin());
}

Amount Ledger::oddment_of(PersonId who, GoodId good) const {
    const std::size_t place = place_of(who, good);
    return place < oddments_.size() && oddments_[place].person == who.index &&
                   oddments_[place].good == good.index
               ? oddments_[place].amount
               : 0;
}

void Ledger::read_purse(PersonId who, std::span<float> amounts) const {
    for (GoodId good(0); good.index < goods_; ++good.index)
        amounts[good.index] = is_common(good) ? static_cast<float>(books_[0][cell_of(who.index, good)]) : 0;
    for (std::size_t place = place_of(who, GoodId(0));
         place < oddments_.size() && oddments_[place].person == who.index; ++place)
        amounts[oddments_[place].good] = static_cast<float>(oddments_[place].amount);
}

void Ledger::add(Account account, GoodId good, Amount amount) {
    if (account.holder != Account::Holder::person) {
        books_[static_cast<std::size_t>(account.holder)][account.index * goods_ + good.index] += amount;
    } else if (is_common(good)) {
        books_[0][cell_of(account.index, good)] += amount;
    } else if (amount != 0) {
        const PersonId who(account.index);
        const auto place = oddments_.begin() + static_cast<std::ptrdiff_t>(place_of(who, good));
        if (oddment_of(who, good) == 0)
            oddments_.insert(place, {who.index, good.index, amount});
        else if ((place->amount += amount) == 0)
            oddments_.erase(place);
    }
}

void Ledger::move(Account from, Account to, GoodId good, Amount amount) {
    add(from, good, -amount);
    add(to, good, amount);
}

void Ledger::give_column(GoodId good) {
    const std::size_t rows = people();
    const std::size_t before = columns();
    std::uint32_t next = 0;
    for (GoodId other(0); other.index < goods_; ++other.index)
        if (other == good || is_common(other))
            columns_[other.index] = next++;
    --rare_;
    const std::vector<Amount> narrow = std::exchange(books_[0], {});
    books_[0].reserve(narrow.capacity() / before * columns());
    books_[0].resize(rows * columns());
    for (std::size_t row = 0; row < rows; ++row)
        for (std::size_t column = 0; column < before; ++column)
            books_[0][row * columns() + column + (column >= column_of(good))] = narrow[row * before + column];
    for (const Oddment& oddment : oddments_)
        if (oddment.good == good.index)
            books_[0][cell_of(oddment.person, good)] = oddment.amount;
    std::erase_if(oddments_, [&](const Oddment& oddment) { return oddment.good == good.index; });
}

/// A short list is quick to search and to insert into.
void Ledger::bound_oddments() {
    constexpr std::size_t most = 1024;
    constexpr std::size_t people_to_one = 8;
    while (oddments_.size() > most || oddments_.size() * people_to_one * columns() > books_[0].size()) {
        std::vector<std::size_t> holders(goods_);
        for (const Oddment& oddment : oddments_)
            ++holders[oddment.good];
        give_column(GoodId(std::ranges::max_element(holders) - holders.begin()));
    }
}

bool Ledger::settle(std::span<const Transfer> deal) {
    const bool is_made = make(deal);
    if (is_made)
        bound_oddments();
    return is_made;
}

bool Ledger::make(std::span<const Transfer> deal) {
    if (deal.empty())
        return true;
    const Transfer& transfer = deal.front();
    constexpr Amount deepest = -std::numeric_limits<Amount>::max() / 1024; // So that no sum overflows.
    const Amount held = balance(transfer.from, transfer.good);
    const Amount lacking = transfer.from.is_endless() ? 0 : std::max<Amount>(transfer.amount - held, 0);
    const Account maker = transfer.shortfall_from.value_or(transfer.from);
    if (transfer.amount < 0 || transfer.amount > largest_transfer ||
        (lacking > 0 && !transfer.shortfall_from) || std::min(held, balance(maker, transfer.good)) < deepest)
        return false;

    move(maker, transfer.from, transfer.good, lacking);
    move(transfer.from, transfer.to, transfer.good, transfer.amount);
    if (make(deal.subspan(1)))
        return true;
    move(transfer.to, transfer.from, transfer.good, transfer.amount);
    move(transfer.from, maker, transfer.good, lacking);
    return false;
}

Amount Ledger::total(Account::Holder holder, GoodId good) const {
    const std::vector<Amount>& book = books_[static_cast<std::size_t>(holder)];
    Amount sum = 0;
    if (holder != Account::Holder::person) {
        for (std::size_t i = good.index; i < book.size(); i += goods_)
            sum += book[i];
    } else if (is_common(good)) {
        for (std::size_t person = 0; person < people(); ++person)
            sum += book[cell_of(person, good)];
    } else {
        for (const Oddment& oddment : oddments_)
            sum += oddment.good == good.index ? oddment.amount : 0;
    }
    return sum;
}

bool Ledger::is_balanced() const {
    using enum Account::Holder;
    for (GoodId good(0); good.index < goods_; ++good.index)
        if (total(person, good) + total(place, good) + total(source, good) + total(sink, good) +
                total(holding, good) + balance(Ledger::game, good) !=
            0)
            return false;
    const auto has_debt = [&](Account::Holder holder) {
        const std::vector<Amount>& book = books_[static_cast<std::size_t>(holder)];
        return std::any_of(book.begin(), book.end(), [](Amount amount) { return amount < 0; });
    };
    return !has_debt(person) &&
           std::ranges::all_of(oddments_, [](const Oddment& one) { return one.amount > 0; }) &&
           !has_debt(place) && !has_debt(holding);
}

} // namespace kith
