/// Seeded fault runs. `make faults` runs the last test here at length, by KITH_FAULT_SEED and
/// KITH_FAULT_TURNS.
#include "faults/fault_run.hpp"

#include <gmock/gmock.h>

namespace kith::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

Counts counts_of_run(std::uint64_t seed, std::uint64_t turns) {
    FaultRun run(seed);
    run.take_turns(turns);
    run.finish();
    return run.counts();
}

auto breaches(const std::string& sentence) {
    return ThrowsMessage<Breach>(AllOf(HasSubstr("seed 3, turn "), HasSubstr(", tick "), HasSubstr(sentence),
                                       HasSubstr(R"({"command":")")));
}

/// A run in which someone holds a slot and has drawn a conclusion, and whose tables may be tampered with.
class Tampering : public testing::Test {
protected:
    Tampering() {
        run.give(R"({"command":"pin_tier","person":0,"tier":3})");
        for (int i = 0; i < 6; ++i)
            run.give(R"({"command":"emit","fact":"helped","subject":0,"actor":1})");
        run.pass(120);
    }

    /// The change is undone afterwards.
    template <class T>
    void expect_breach(T& part, const T& tampered, const std::string& sentence) {
        const T sound = std::exchange(part, tampered);
        EXPECT_THAT([&] { run.check(); }, breaches(sentence));
        part = sound;
        EXPECT_NO_THROW(run.check());
    }

    FaultRun run{3};
    World& world = const_cast<World&>(run.simulation().world());
};

TEST_F(Tampering, WithGoodsSlotsBodiesStatesOrBeliefsIsCaughtAndNamed) {
    const std::size_t goods = world.pack.goods.size();
    Ledger::Books books = world.ledger.whole_books(world.people.size(), goods).value();
    ++books[0][0];
    expect_breach(world.ledger, Ledger(std::vector(goods, true), books), "the ledger balances, but");

    const auto user = std::ranges::find_if(
        world.people.lives, [](const Life& life) { return static_cast<bool>(life.task.slot); });
    ASSERT_NE(user, world.people.lives.end());
    const std::string unreserved = "every slot in use is reserved for its user, but";
    expect_breach(world.places.slots[user->task.slot.index].expires, world.now - 1, unreserved);
    expect_breach(world.places.slots.back(), {never, world.people.players.at(0)}, unreserved);

    Life& player = world.people.lives[world.people.players.at(0).index];
    expect_breach(player.body, BodyId(), "every enter has one exit, but body");
    expect_breach(player.task.ticket, 7U, "every enter has one exit, but ticket");
    expect_breach(world.news.events, {{.kind = Event::Kind::ticket_cancelled, .number = 7}},
                  "every enter has one exit, but ticket 7 ended when it was not open");
    agents::Cast& cast = table_of<agents::Cast>(run.simulation());
    agents::Troop& sentries = *std::ranges::find(cast.troops, "sentry", &agents::Troop::name);
    expect_breach(sentries.awake, {}, "states have not been left");

    psyche::Psyches& psyches = table_of<psyche::Psyches>(run.simulation());
    std::vector<psyche::Memory>& memories = psyches.rows[0].memories;
    const auto belief = std::ranges::find(memories, psyche::Source::thought, &psyche::Memory::source);
    ASSERT_NE(belief, memories.end());
    const std::string baseless = "every belief has a source, but";
    expect_breach(psyches.lore[belief->lore].evidence, {}, baseless);
    expect_breach(psyches.lore[psyches.lore[belief->lore].evidence.at(0)], {}, baseless);
    expect_breach(belief->source, psyche::Source::told, baseless);
}

TEST_F(Tampering, WithAnythingElseIsCaughtByTheTwinByARefusalAndByTheReplay) {
    expect_breach(world.tally.failed_trips, world.tally.failed_trips + 1, "the twin differs in tally");
    ++world.tally.failed_trips;
    EXPECT_THAT([&] { run.give(R"({"command":"take","person":"Nobody"})"); },
                breaches("changes nothing, but"));
    EXPECT_THAT([&] { run.finish(); }, breaches("a recording replays to the same hash, but"));
}

TEST(Faults, BreakNoInvariantInABriefRun) {
    EXPECT_GT(counts_of_run(3, 60)["commands taken"], 20U);
}

TEST(SlowFaults, OfEveryKindBreakNoInvariantOnAnyGround) {
    const Counts least{{"turns", 600},
                       {"commands taken", 500},
                       {"commands refused", 500},
                       {"commands repeated", 3},
                       {"observers: come", 5},
                       {"observers: gone", 5},
                       {"observers: teleported", 5},
                       {"reloads: edited", 5},
                       {"reloads: botched", 3},
                       {"loads: afresh", 2},
                       {"loads: in place", 1},
                       {"advice: in time", 5},
                       {"advice: twice", 2},
                       {"advice: illegal", 2},
                       {"advice: late", 2},
                       {"advice: failed", 1},
                       {"advice: never", 2},
                       {"requests: action", 2},
                       {"requests: insight", 2},
                       {"requests: invitation", 2},
                       {"hours skipped", 1},
                       {"queries", 100},
                       {"states entered", 20},
                       {"taken: answer_ticket", 2},
                       {"taken: remove_person", 2},
                       {"taken: say", 2},
                       {"taken: order", 1},
                       {"taken: order_house", 1},
                       {"taken: route_speech", 1},
                       {"exits of people, bodies and tickets", 100},
                       {"memories at the end: told", 1},
                       {"memories at the end: thought", 1}};
    std::array<FaultRun, 3> runs{FaultRun(1), FaultRun(2), FaultRun(3)};
    // Any change to the simulation deals other faults, so the runs go on until they have met enough of each.
    Counts lacking = least;
    for (int round = 0; round < 30 && !lacking.empty(); ++round) {
        Counts met;
        for (FaultRun& run : runs) {
            run.take_turns(50);
            for (const auto& [kind, count] : run.counts())
                met[kind] += count;
        }
        std::erase_if(lacking, [&](const auto& wanted) { return met[wanted.first] >= wanted.second; });
    }
    for (FaultRun& run : runs)
        run.finish();
    EXPECT_THAT(lacking, testing::IsEmpty());
}

TEST(SlowFaults, BreakNoInvariantInALongRun) {
    const char* seed = std::getenv("KITH_FAULT_SEED");
    const char* turns = std::getenv("KITH_FAULT_TURNS");
    if (seed == nullptr || turns == nullptr)
        GTEST_SKIP() << "KITH_FAULT_SEED and KITH_FAULT_TURNS are not set";
    // First, in case it crashes.
    fmt::print(stderr, "Run this again by 'make faults SEED={} TURNS={}'.\n", seed, turns);
    for (const auto& [kind, count] : counts_of_run(std::stoull(seed), std::stoull(turns)))
        if (!kind.starts_with("taken: "))
            fmt::print("seed {}: {:>8} {}\n", seed, count, kind);
}

} // namespace
} // namespace kith::test
