/// The whole world's day and money, from a sample of its people.
#include "content/bind.hpp"
#include "world/watching/reading.hpp"
#include "world/watching/watching.hpp"

#include <algorithm>

namespace kith {
namespace {

constexpr std::size_t most_sampled = 320;
constexpr Minute minutes_apart = 15;

struct Wealth {
    Amount people = 0;
    Amount places = 0;
    std::vector<Amount> deciles;
    Table<Amount> paid;
};

void describe(Fields<Wealth>& fields) {
    fields.add("people", &Wealth::people, "What all people hold, as far as each is settled.");
    fields.add("places", &Wealth::places, "What all places hold.");
    fields.add("deciles", &Wealth::deciles,
               "What one person holds, from the poorest of the sample to the richest.");
    fields.add("paid", &Wealth::paid, "What each of the pack's transfers has come to.");
}

struct Census {
    std::size_t sampled = 0;
    Minute minutes_apart = 0;
    std::vector<std::vector<std::uint32_t>> today;
    Table<Wealth> goods;
};

void describe(Fields<Census>& fields) {
    fields.add("sampled", &Census::sampled, "How many people were looked at.");
    fields.add("minutes_apart", &Census::minutes_apart, "Between the moments of `today`.");
    fields.add("today", &Census::today, "For each moment since midnight, how many were at each activity.");
    fields.add("goods", &Census::goods, "Who holds them.");
}

void count_day(const World& world, PersonId who, std::span<const Tick> moments, Census& census) {
    const std::vector<Leg>& diary = world.people.diaries[who.index];
    const bool is_walking =
        world.people.lives[who.index].task.is_travelling && world.people.lives[who.index].body;
    auto next = diary.begin();
    for (std::size_t i = 0; i < moments.size(); ++i) {
        next = std::find_if(next, diary.end(), [&](const Leg& leg) { return leg.begins() > moments[i]; });
        if (next == diary.begin())
            continue;
        const Leg& leg = next[-1];
        const bool is_on_the_way = (is_walking && next == diary.end()) ||
                                   moments[i] < leg.begins() + leg.travel_s * ticks_per_second;
        ++census.today[i][(is_on_the_way ? travelling
                           : leg.action  ? world.rules[leg.action].activity
                                         : idling)
                              .index];
    }
}

Wealth wealth_of(const World& world, GoodId good, std::span<const PersonId> sampled) {
    using enum Account::Holder;
    Wealth wealth{world.ledger.total(person, good), world.ledger.total(place, good)};
    std::vector<Amount> purses;
    purses.reserve(sampled.size());
    for (const PersonId who : sampled)
        purses.push_back(world.ledger.balance({person, who.index}, good));
    std::sort(purses.begin(), purses.end());
    for (std::size_t tenth = 0; tenth <= 10 && !purses.empty(); ++tenth)
        wealth.deciles.push_back(purses[(purses.size() - 1) * tenth / 10]);
    for (std::size_t i = 0; i < world.rules.headings.size(); ++i)
        if (world.rules.headings[i].good == good)
            wealth.paid.push_back({{world.rules.headings[i].name}, world.tally.paid[i]});
    return wealth;
}

Census census_of(const World& world) {
    const Clock& clock = world.rules.clock;
    std::vector<PersonId> sampled;
    Sample{0, world.people.size() / most_sampled + 1}.for_each(world.people,
                                                               [&](PersonId who) { sampled.push_back(who); });
    const Minute now = clock.minute_at(world.now);
    std::vector<Tick> moments;
    for (Minute minute = now - now % minutes_per_day; minute <= now; minute += minutes_apart)
        moments.push_back(clock.tick_at(minute, world.now));

    Census census{sampled.size(),
                  minutes_apart,
                  {moments.size(), std::vector<std::uint32_t>(world.rules.activities.size())}};
    for (const PersonId who : sampled)
        count_day(world, who, moments, census);
    for (GoodId good(0); good.index < world.pack.goods.size(); ++good.index)
        census.goods.push_back({world.pack.goods[good.index].name, wealth_of(world, good, sampled)});
    return census;
}

} // namespace

void add_census_queries(std::vector<QueryPath>& queries, const World& world) {
    queries.push_back(plain_query(
        "census", "Today's time use by the quarter hour, and the spread of goods, from about 300 people.",
        [&] { return to_json(census_of(world)); }));
}

} // namespace kith
