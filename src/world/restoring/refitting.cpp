#include "world/restoring/refitting.hpp"

#include <algorithm>
#include <cmath>

namespace kith {
namespace {

using Holder = Account::Holder;

void refit_gauges(World& world, const Restoring& restoring) {
    const Renumbering& numbers = restoring.renumbering("property");
    const std::vector<GaugeRule>& rules = world.rules.gauges;
    numbers.rearrange(world.people.gauges, 2 * world.people.size());
    if (!restoring.has_changed("pack"))
        return;
    for (PersonId who(0); who.index < world.people.size(); ++who.index) {
        const std::span row = std::span(world.people.gauges).subspan(who.index * 2 * rules.size());
        draw_new_gauges(world, who, numbers, row);
        for (std::size_t i = 0; i < rules.size(); ++i)
            row[i] = std::clamp(row[i], rules[i].low, rules[i].high);
    }
}

/// The balances of lost sources or sinks are added to `orphaned`, by good.
void refit_accounts(std::vector<Amount>& book, const Renumbering& accounts, std::span<Amount> orphaned) {
    const std::size_t goods = orphaned.size();
    std::vector<Amount> arranged(accounts.then_of.size() * goods);
    for (std::size_t old = 0; old < accounts.now_of.size(); ++old) {
        const std::optional<std::size_t> account = accounts.now_of[old];
        for (std::size_t good = 0; good < goods; ++good)
            (account ? arranged[*account * goods + good] : orphaned[good]) += book[old * goods + good];
    }
    book = std::move(arranged);
}

void endow(World& world, GoodId good) {
    const GoodSpec& spec = world.pack.goods[good.index].value;
    const auto give = [&](Account account, Amount amount) {
        const Transfer transfer{good, amount, Ledger::opening, account};
        world.ledger.settle({&transfer, 1});
    };
    for (std::uint32_t id = 0; id < world.people.size(); ++id)
        if (world.people.lives[id].control != Control::gone)
            give({Holder::person, id}, spec.per_person);
    for (std::uint32_t id = 0; id < world.places.places.size(); ++id)
        if (world.places.places[id].venue.index == id)
            give({Holder::place, id}, spec.per_place);
}

/// Whether no sum of the balances of one good can overflow.
bool can_be_summed(const Ledger::Books& books, std::size_t goods) {
    std::vector<double> sizes(goods);
    for (const std::vector<Amount>& book : books)
        for (std::size_t cell = 0; cell < book.size(); ++cell)
            sizes[cell % goods] += std::abs(static_cast<double>(book[cell]));
    return std::ranges::all_of(sizes, [](double size) { return size < 0x1p62; });
}

void refit_ledger(World& world, const Restoring& restoring) {
    const Renumbering& goods = restoring.renumbering("good");
    const Renumbering& sources = restoring.renumbering("source");
    const Renumbering& sinks = restoring.renumbering("sink");
    std::optional<Ledger::Books> whole = world.ledger.whole_books(world.people.size(), goods.now_of.size());
    require(whole.has_value(), "the ledger is not of these people and goods");
    Ledger::Books& books = *whole;
    std::vector<bool> common;
    for (const std::optional<std::size_t>& old : goods.then_of)
        common.push_back(old && world.ledger.is_common(GoodId(*old)));
    const auto book_of = [&](Holder holder) -> std::vector<Amount>& {
        return books[static_cast<std::size_t>(holder)];
    };
    goods.rearrange(book_of(Holder::person), world.people.size());
    goods.rearrange(book_of(Holder::place), world.places.places.size());
    goods.rearrange(book_of(Holder::source), sources.now_of.size());
    goods.rearrange(book_of(Holder::sink), sinks.now_of.size());
    goods.rearrange(book_of(Holder::game));
    goods.rearrange(book_of(Holder::holding), world.ledger.holdings());

    require(can_be_summed(books, goods.then_of.size()), "the ledger holds more than can be counted");

    std::vector<Amount> orphaned(goods.then_of.size());
    refit_accounts(book_of(Holder::source), sources, orphaned);
    refit_accounts(book_of(Holder::sink), sinks, orphaned);
    for (std::size_t good = 0; good < orphaned.size(); ++good)
        book_of(Holder::source)[Ledger::opening.index * orphaned.size() + good] += orphaned[good];
    world.ledger = Ledger(common, std::move(books));
    require(world.ledger.is_balanced(), "the ledger does not balance");

    for (GoodId good(0); good.index < goods.then_of.size(); ++good.index)
        if (!goods.then_of[good.index])
            endow(world, good);
}

void refit_tally(Tally& tally, const Restoring& restoring) {
    restoring.renumbering("activity kind").rearrange(tally.time_use);
    restoring.renumbering("action").rearrange(tally.started);
    restoring.renumbering("transfer").rearrange(tally.payments);
    restoring.renumbering("transfer").rearrange(tally.paid);
}

/// A fact's row follows from its number and the length of the ring. Those already forgotten stand as erased.
void refit_facts(Facts& facts, std::size_t cap) {
    const std::size_t size = std::min<std::uint64_t>(facts.recorded, cap);
    std::vector<Fact> ring(size);
    for (std::uint64_t number = facts.recorded - std::min(size, facts.ring.size()); number < facts.recorded;
         ++number)
        ring[number % size] = std::move(facts.ring[number % facts.ring.size()]);
    facts.ring = std::move(ring);
}

/// The arbiter knows actions by bare numbers, which the load cannot tell from others.
void refit_commitment(Commitment& commitment, const Renumbering& actions) {
    const auto renumber = [&](Option& option) {
        if (option.score <= 0 || option.key == ActionId::none)
            return true;
        require(option.key < actions.now_of.size(), "someone is committed to no action");
        const std::optional<std::size_t> key = actions.now_of[option.key];
        option = key ? Option{option.score, static_cast<std::uint16_t>(*key), option.priority} : Option();
        return key.has_value();
    };
    for (Option& option : commitment.passed_over)
        renumber(option);
    if (!renumber(commitment.picked))
        commitment = {};
}

void refit_work(const World& world, Person& person, const Restoring& restoring) {
    const bool is_jobless = restoring.was_lost(person.job);
    if (is_jobless) {
        person.post = {};
        person.post_slot = {};
        person.commute_minutes = 0;
    }
    if (!is_jobless && person.schedule)
        return;
    const bool has_shifts = person.job && !world.rules.jobs[person.job.index].schedules.empty();
    person.schedule =
        has_shifts ? world.rules.jobs[person.job.index].schedules.front() : world.rules.jobless_schedule;
}

void refit_intentions(const World& world, Life& life, const Restoring& restoring) {
    const Option& resumed = life.interrupted.commitment.picked;
    if (restoring.has_changed("pack") && resumed.score <= 0)
        life.interrupted = {};
    require(life.interrupted.lapses <= life.settled || resumed.key < world.rules.actions.size(),
            "someone means to go back to no action");
    if (restoring.was_lost(life.invitation.action))
        life.invitation = {};
    if (restoring.was_lost(life.setback.action))
        life.setback = {};
    require(life.invitation.until <= life.settled || life.invitation.from, "an invitation is from nobody");
}

void refit_direction(Direction& direction, const Restoring& restoring) {
    restoring.for_each<Ownership>([](Ownership& owned) { std::erase(owned.properties, GaugeId()); });
    std::erase_if(direction.variables, [](const Variable& variable) { return !variable.id; });
    for (Part& part : direction.parts)
        if (restoring.was_lost(part.suspended.action))
            part.suspended = {};
}

/// A pack that starts at another hour, or runs at another ratio, goes on from the minute of the save.
void refit_clock(World& world, const Restoring& restoring) {
    std::vector<ClockSetting>& settings = world.direction.clock;
    Clock& clock = world.rules.clock;
    clock.follow(settings);
    constexpr std::uint64_t last_minute = std::uint64_t{1} << 40;
    const std::uint64_t minute = restoring.marked("minute").value_or(never);
    require(minute <= last_minute, "the time is out of range");
    if (clock.minute_at(world.now) == static_cast<Minute>(minute))
        return;
    settings.push_back({world.now, static_cast<Minute>(minute)});
    clock.follow(settings);
}

} // namespace

void draw_new_gauges(const World& world, PersonId who, const Renumbering& numbers, std::span<float> gauges) {
    Random random(world.seed, who.index, "gauges");
    for (std::size_t i = 0; i < numbers.then_of.size(); ++i) {
        const std::array<float, 2>& start = world.rules.gauge_specs[i].start;
        const float drawn = random.between(start[0], start[1]);
        if (!numbers.then_of[i])
            gauges[i] = drawn;
    }
}

void refit_tables(World& world, const Restoring& restoring) {
    refit_gauges(world, restoring);
    refit_ledger(world, restoring);
    refit_tally(world.tally, restoring);
    refit_facts(world.facts, world.pack.limits.facts);
    refit_clock(world, restoring);
    refit_direction(world.direction, restoring);
    const Renumbering& actions = restoring.renumbering("action");
    restoring.for_each<Commitment>([&](Commitment& commitment) { refit_commitment(commitment, actions); });
    for (std::size_t id = 0; id < world.people.size(); ++id) {
        refit_work(world, world.people.persons[id], restoring);
        refit_intentions(world, world.people.lives[id], restoring);
    }
}

} // namespace kith
