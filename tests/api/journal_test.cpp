#include "api/recording.hpp"

#include <rapidcheck/gtest.h>

#include <numeric>

namespace kith::test {
namespace {

using Journals = Game;

std::string joined(const std::vector<std::string>& parts) {
    return std::accumulate(parts.begin(), parts.end(), std::string());
}

/// Some are refused, and some repeat a key.
std::string any_command() {
    const int person = *rc::gen::inRange(0, 5);
    const int amount = *rc::gen::inRange(1, 400);
    const std::string who = std::to_string(person);
    return *rc::gen::element<std::string>(
        gift(person, amount), gift(person, 7, "gift " + who), observe({amount / 7.0, 2, 0.1 * person}),
        R"({"command":"transfer","good":"coin","to":0,"from":)" + who + R"(,"amount":)" +
            std::to_string(amount) + "}",
        R"({"command":"emit","fact":"shot_at","detail":"Zoë","subject":)" + who + "}",
        R"({"command":"pin_tier","person":)" + who + R"(,"tier":)" + std::to_string(amount % 5) + "}",
        R"({"command":"stop_observing"})", "nonsense");
}

TEST_F(Journals, ReplayToTheSameWorldAndNeverChangeIt) {
    EXPECT_TRUE(rc::check([&] {
        World world = create();
        World unrecorded = create();
        const auto live = [&](int turns) {
            for (int turn = 0; turn < turns; ++turn) {
                const std::string command = any_command();
                const int ticks = *rc::gen::element(0, 1, 7, 300, 4000);
                for (World* each : {&world, &unrecorded}) {
                    static_cast<void>(each->command(command));
                    each->step(ticks).or_throw();
                }
            }
        };
        live(*rc::gen::inRange(0, 3));
        kith_journal_def tuning = kith_default_journal_def();
        tuning.hash_ticks = *rc::gen::element(0, 97, 100'000);
        const Recording recording(world, tuning);
        live(*rc::gen::inRange(0, 6));

        const Expected<World> again = replay(recording.copy());
        RC_ASSERT(std::string(again.message()).empty());
        RC_ASSERT(field(again.json(), "diverged_at") == "null");
        RC_ASSERT(field(again.json(), "cut_short") == "false");
        RC_ASSERT(hash_of(*again) == hash_of(world));
        RC_ASSERT(hash_of(unrecorded) == hash_of(world));
    }));
}

TEST_F(Journals, OweNothingToTheGamesAxesOrOrigin) {
    def.frame = kith_unreal_frame();
    def.level_def = nullptr;
    World world = create();
    const Recording recording(world);
    world.set_origin({1234.5, -77, 0}).or_throw();
    world.command(observe({333.3, 111.1, 0})).or_throw();
    world.step(500).or_throw();
    EXPECT_EQ(hash_of(replay(recording.copy()).or_throw()), hash_of(world));
}

TEST_F(Journals, RollFromSnapshotsToStayWithinTheirCap) {
    World world = watched();
    kith_journal_def tuning = kith_default_journal_def();
    tuning.chapter_bytes = 20'000;
    const Recording capped(world, tuning);
    const Recording whole(world);
    const std::size_t snapshot_bytes = capped.copy().size();
    for (int turn = 0; turn < 1000; ++turn) {
        world.command(gift(turn % 4, 1 + turn)).or_throw();
        world.step(5).or_throw();
    }
    EXPECT_LT(capped.copy().size(), 2 * (snapshot_bytes + tuning.chapter_bytes));

    const Expected<World> tail = replay(capped.copy());
    EXPECT_GT(number(tail.json(), "first_tick"), 4000);
    EXPECT_GT(number(tail.json(), "inputs"), 20);
    EXPECT_EQ(hash_of(*tail), hash_of(world));
    EXPECT_EQ(number(replay(whole.copy()).json(), "inputs"), 1000);
}

TEST_F(Journals, StopAtATickThatIsAskedFor) {
    World world = watched();
    const Recording recording(world);
    world.step(100).or_throw();
    world.command(gift(0, 5)).or_throw();
    const std::string then = hash_of(world);
    world.step(100).or_throw();
    Result(kith_roll_journal(recording.get())).or_throw();
    world.step(100).or_throw();

    kith_replay_def until = kith_default_replay_def();
    until.last_tick = 160;
    EXPECT_EQ(hash_of(replay(recording.copy(), kith_default_world_def(), until).or_throw()), then);
}

TEST_F(Journals, OutliveTheirWorld) {
    World world = watched();
    const Recording recording(world);
    world.command(gift(1, 9)).or_throw();
    world.step(123).or_throw();
    const std::string hash = hash_of(world);
    world = World();
    EXPECT_TRUE(fails(kith_roll_journal(recording.get()), KITH_OUT_OF_ORDER, "its world has"));
    EXPECT_EQ(hash_of(replay(recording.copy()).or_throw()), hash);
}

TEST_F(Journals, ReachTheTickInWhichTheirWorldFailed) {
    bool is_broken = false;
    def.population = 3000;
    def.level_def = nullptr;
    def.task_user = &is_broken;
    def.start_task = [](kith_task* task, void* context, std::size_t count, void* broken) -> void* {
        if (*static_cast<bool*>(broken))
            throw std::runtime_error("the pool is gone");
        for (std::size_t i = 0; i < count; ++i)
            task(context, i);
        return nullptr;
    };
    World world = watched();
    const Recording recording(world);
    is_broken = true;
    ASSERT_EQ(world.step(100'000).status(), KITH_FAILED);
    const std::string report = replay(recording.copy()).json();
    EXPECT_GT(number(report, "ticks"), 60);
    EXPECT_EQ(field(report, "diverged_at"), "null");
}

TEST_F(Journals, AnswerBadCallsWithAStatus) {
    World world = create();
    kith_journal_def tuning = kith_default_journal_def();
    kith_journal* journal = nullptr;
    kith_bytes bytes{};
    EXPECT_TRUE(fails(kith_start_journal(nullptr, &tuning, &journal), KITH_BAD_ARGUMENT, "world is null"));
    EXPECT_TRUE(fails(kith_start_journal(world.get(), nullptr, &journal), KITH_BAD_ARGUMENT, "is null"));
    EXPECT_TRUE(fails(kith_start_journal(world.get(), &tuning, nullptr), KITH_BAD_ARGUMENT, "nowhere"));
    tuning.hash_ticks = -1;
    EXPECT_TRUE(fails(kith_start_journal(world.get(), &tuning, &journal), KITH_BAD_ARGUMENT, "hash_ticks"));
    EXPECT_TRUE(fails(kith_copy_journal(nullptr, &bytes), KITH_BAD_ARGUMENT, "journal is null"));
    EXPECT_TRUE(fails(kith_encode_journal_part(nullptr, &bytes), KITH_BAD_ARGUMENT, "part is null"));
    kith_world* made = nullptr;
    const kith_replay_def how = kith_default_replay_def();
    EXPECT_TRUE(fails(kith_replay(&def, &how, nullptr, 5, &made), KITH_BAD_ARGUMENT, "journal is null"));
    EXPECT_TRUE(fails(kith_replay(&def, nullptr, "x", 1, &made), KITH_BAD_ARGUMENT, "is null"));

    const Recording recording(world);
    std::vector<std::string> parts;
    recording.take(parts);
    EXPECT_TRUE(fails(kith_copy_journal(recording.get(), &bytes), KITH_OUT_OF_ORDER, "have been taken"));
    Result(kith_end_journal(recording.get())).or_throw();
    EXPECT_TRUE(fails(kith_end_journal(recording.get()), KITH_OUT_OF_ORDER, "has ended"));
}

/// A journal that was written as it grew: a snapshot, and then a part for each 100 ticks.
struct JournalFiles : Game {
    JournalFiles() {
        World world = create();
        const Recording recording(world);
        for (int turn = 0; turn < 3; ++turn) {
            world.command(gift(turn, 10)).or_throw();
            world.step(100).or_throw();
            if (turn == 2)
                Result(kith_end_journal(recording.get())).or_throw();
            recording.take(parts);
        }
        file = joined(parts);
    }

    std::vector<std::string> parts;
    std::string file;
};

TEST_F(JournalFiles, ReplayAsFarAsTheyGoWhenCutShort) {
    ASSERT_EQ(parts.size(), 4);
    EXPECT_EQ(field(replay(file).json(), "cut_short"), "false");
    std::size_t start = parts[0].size();
    for (std::size_t whole = 1; whole < parts.size(); start += parts[whole++].size()) {
        for (const std::size_t more : {0UL, 3UL, 39UL, 40UL, parts[whole].size() - 1}) {
            const std::string report = replay(file.substr(0, start + more)).json();
            EXPECT_EQ(number(report, "ticks"), 100 * (whole - 1));
            EXPECT_EQ(field(report, "cut_short"), "true");
            EXPECT_TRUE(says(report, "the recording is cut short"));
        }
    }
    EXPECT_EQ(number(replay(parts[0] + parts[1] + std::string(4096, '\0')).json(), "ticks"), 100);
    EXPECT_TRUE(fails(replay(parts[0].substr(0, 500)), KITH_BAD_SAVE, "truncated"));
    EXPECT_TRUE(fails(replay(""), KITH_BAD_SAVE, "truncated"));
}

TEST_F(JournalFiles, AreRefusedWithAnyByteAltered) {
    for (std::size_t at = 8; at < file.size(); at += at < 50 || at >= parts[0].size() ? 1 : 101) {
        std::string altered = file;
        altered[at] ^= 0x10;
        const Expected<World> refused = replay(altered);
        ASSERT_TRUE(fails(refused, KITH_BAD_SAVE, "altered")) << at;
        ASSERT_EQ(refused->get(), nullptr);
    }
    EXPECT_TRUE(fails(replay(file + "and more"), KITH_BAD_SAVE, "altered"));
}

TEST_F(JournalFiles, AreRefusedWithAPartMissingOrOutOfPlace) {
    for (const std::string& spliced : {parts[0] + parts[2] + parts[3], parts[0] + parts[1] + parts[3],
                                       parts[1] + parts[2], parts[0] + parts[1] + parts[1]})
        EXPECT_TRUE(fails(replay(spliced), KITH_BAD_SAVE, "a block is missing"));
}

TEST_F(JournalFiles, AreToldFromSaves) {
    const Bytes save = create().save().or_throw();
    EXPECT_TRUE(fails(replay(std::string(save.begin(), save.end())), KITH_BAD_SAVE, "not a Kith recording"));
    EXPECT_TRUE(fails(World::load(def, file.data(), file.size()), KITH_BAD_SAVE, "not a Kith save"));
}

} // namespace
} // namespace kith::test
