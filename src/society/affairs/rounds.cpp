#include "society/affairs/rounds.hpp"

#include "society/affairs/annals.hpp"
#include "society/affairs/families.hpp"
#include "society/affairs/feuds.hpp"
#include "society/affairs/firms.hpp"
#include "society/affairs/goals.hpp"
#include "society/affairs/groups.hpp"
#include "society/affairs/history.hpp"
#include "society/affairs/law.hpp"
#include "society/affairs/market.hpp"
#include "society/affairs/money.hpp"
#include "society/affairs/politics.hpp"
#include "society/affairs/prompts.hpp"
#include "society/affairs/work.hpp"

namespace kith::society {
namespace {

void mark_the_times(Realm& realm) {
    for (std::size_t i = 0; i < realm.charter.times.size(); ++i) {
        const TimesRule& rule = realm.charter.times[i];
        Times& times = realm.records.times[i].value;
        const bool has_own_end = times.are_on && !realm.spec.times[i].value.until.empty();
        const Formula& formula = has_own_end ? rule.until : rule.when;
        if ((holds(realm, formula, {}) != has_own_end) == times.are_on)
            continue;
        times.are_on = !times.are_on;
        times.annal = record(realm, {.kind = times.are_on ? rule.fact : rule.ends,
                                     .causes = {times.are_on ? 0 : times.annal},
                                     .why = reasons_of(realm, formula, {})});
        realm.publish();
    }
}

void tend_groups(Realm& realm) {
    drop_stale_proposals(realm);
    for (std::size_t i = realm.records.groups.size(); i-- > 0;)
        tend_group(realm, realm.records.groups[i].number);
}

void begin_day(Realm& realm) {
    ++realm.records.day;
    run_market(realm);
    close_census(realm);
    take_stock(realm);
    mark_the_times(realm);
    forget_rests(realm, realm.records.rests);
    let_things_happen(realm, {});
    keep_the_peace(realm);
    govern(realm);
    tend_groups(realm);
    let_feuds_cool(realm);
    sample_history(realm);
    prune_chronicle(realm);
}

void live_a_day(Realm& realm, PersonId who) {
    if (!realm.world.people.lives[who.index].is_present() || realm.folk.is_player(who))
        return;
    grow_older(realm, who);
    count_in(realm, who);
    if (!realm.is_free_agent(who))
        return;
    Citizen& citizen = realm.citizen(who);
    citizen.reputation -= citizen.reputation / realm.spec.lives.reputation_days;
    forget_rests(realm, citizen.rests);
    pursue_livelihood(realm, who);
    if (realm.is_adult(who)) {
        settle_dues(realm, who);
        take_part(realm, who);
        bear_witness(realm, who);
        seek_company(realm, who);
    }
    pursue_goals(realm, who);
    let_things_happen(realm, who);
}

} // namespace

void count_in(Realm& realm, PersonId who) {
    Census& counting = realm.records.counting;
    ++counting.people;
    if (!realm.is_adult(who))
        return;
    ++counting.adults;
    const Scene scene{who};
    for (std::size_t i = 0; i < counting.sums.size(); ++i)
        counting.sums[i].value += std::clamp(weigh(realm, realm.charter.census[i], scene), -1e20F, 1e20F);
}

void close_census(Realm& realm) {
    Records& records = realm.records;
    records.census = records.counting;
    records.counting.people = records.counting.adults = 0;
    for (Entry<double>& sum : records.counting.sums)
        sum.value = 0;
}

void take_stock(Realm& realm) {
    Records& records = realm.records;
    records.year = realm.world.rules.clock.year_at(realm.minute()) + 1;
    records.luck = Random(realm.world.seed, records.year, "luck").unit();
    records.treasury = money_of(realm, realm.charter.economy.treasury);
    records.shut_firms = static_cast<std::uint32_t>(std::ranges::count(records.firms, true, &Firm::is_shut));
    realm.publish();
    for (std::size_t i = 0; i < records.figures.size(); ++i) {
        records.figures[i].value = weigh(realm, realm.charter.figures[i], {});
        realm.publish();
    }
}

void go_round(Realm& realm) {
    // A day has so many turns. In a small town more would only keep the world from skipping ticks.
    constexpr std::size_t fewest_turns = 96;
    constexpr std::size_t people_a_turn = 8;
    if (!realm.keeps_time())
        return;
    check_errands(realm);
    Records& records = realm.records;
    const World& world = realm.world;
    if (world.now < records.next_round)
        return;
    const auto day = static_cast<std::uint64_t>(world.rules.clock.ticks_in(minutes_per_day) - 1);
    if (records.turn == records.turns) {
        records.turn = records.cursor = records.firm_cursor = 0;
        if (records.turns != 0)
            begin_day(realm);
        records.turns = static_cast<std::uint32_t>(std::max<std::uint64_t>(
            std::min(std::max(world.people.size() / people_a_turn, fewest_turns), day), 1));
    }
    const std::uint64_t turn = ++records.turn;
    while (records.firm_cursor < records.firms.size() * turn / records.turns)
        run_firm(realm, records.firms[records.firm_cursor++].place);
    while (records.cursor < world.people.size() * turn / records.turns)
        live_a_day(realm, PersonId(records.cursor++));
    records.next_round =
        world.now +
        std::max<Tick>(static_cast<Tick>(day * turn / records.turns - day * (turn - 1) / records.turns), 1);
}

Tick next_due(const Realm& realm) {
    if (!realm.keeps_time())
        return never;
    const Tick errand = realm.errands.empty()
                            ? never
                            : realm.world.rules.clock.tick_at(realm.errands.begin()->first, realm.world.now);
    return std::min(realm.records.next_round, errand);
}

} // namespace kith::society
