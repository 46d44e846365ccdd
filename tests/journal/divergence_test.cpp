#include "archive/codec.hpp"
#include "sim/journal/journal.hpp"
#include "sim/journal/replay.hpp"
#include "support/threads.hpp"
#include "support/worlds.hpp"

namespace kith::test {
namespace {

/// A hamlet under an observer, being recorded. Its pack may then be edited, and the recording played in that.
struct Divergences : testing::Test {
    void record(Tick hash_ticks) { recorder = journal.start({hash_ticks, SIZE_MAX}); }

    Settings edited(const std::string& yaml) const {
        scratch.write("pack.yaml", std::string(pack) + yaml);
        return {.pack = scratch.folder().string(),
                .shipped = {source_folder() / "packs"},
                .given_level = hamlet()};
    }

    Replayed play(const Settings& settings = {}, const ReplayOptions& options = {}) {
        return replay(recorder->copy(), settings, options, diagnostics);
    }

    /// What a bug would do: it changes the world, and goes through no command.
    void tamper() const { ++const_cast<World&>(world.world()).tally.failed_trips; }

    /// The recording, with its last block changed and sealed again.
    std::string forged(const std::function<void(JournalBlock&)>& change) const {
        std::string file = recorder->take()->encode();
        JournalBlock block = recorder->take()->block;
        change(block);
        return file + encode_block(block);
    }

    static constexpr const char* pack = "extends: base\npopulation: 6\n";
    Scratch scratch;
    TestWorld world{{.yaml = pack, .settings = {.given_level = hamlet()}}};
    Journal journal{world.simulation()};
    std::shared_ptr<Recorder> recorder;
    Diagnostics diagnostics;
};

TEST_F(Divergences, ThereAreNoneOnOtherThreadsOrWithoutVectors) {
    record(0);
    world.observe("player", {0, 0, 0});
    world.run_to(8);
    const ReplayReport report = play({.simd = Simd::scalar, .jobs = threads(3)}).report;
    EXPECT_EQ(report.diverged_at, std::nullopt);
    EXPECT_EQ(report.hash, world.ask("hash")["hash"].text());
}

TEST_F(Divergences, AnEditedPackIsCaughtAtTheVeryTickAndFieldHoweverSparseTheHashes) {
    const std::string save = encode_save(world.simulation().snapshot(SaveKind::standalone));
    record(1'000'000);
    world.run_to(5);
    world.observe("player", {0, 0, 0});
    world.run_to(12);
    const Settings other = edited("crowd: {foresight: 0.7}\n");
    const ReplayReport report = play(other).report;
    ASSERT_TRUE(report.diverged_at) << diagnostics.error_lines();
    EXPECT_EQ(report.agreed_at, *report.diverged_at - 1);
    EXPECT_TRUE(report.difference.value_or("").starts_with(*report.subsystem + '.')) << *report.difference;

    const auto hash_at = [&](const Settings& settings, Tick tick) {
        return play(settings, {tick}).report.hash;
    };
    EXPECT_GT(*report.diverged_at, 0);
    EXPECT_EQ(hash_at(other, *report.agreed_at), hash_at({}, *report.agreed_at));
    EXPECT_NE(hash_at(other, *report.diverged_at), hash_at({}, *report.diverged_at));
}

TEST_F(Divergences, AChangeThatCannotBeMadeAgainLiesBetweenTwoHashes) {
    world.observe("player", {0, 0, 0});
    record(100);
    world.step(250);
    tamper();
    world.step(500);
    const ReplayReport report = play().report;
    EXPECT_LE(report.agreed_at, 250);
    EXPECT_GT(report.diverged_at, 250);
    EXPECT_LE(*report.diverged_at - *report.agreed_at, 100);
    EXPECT_EQ(report.subsystems, std::vector<std::string>{"tally"});
    EXPECT_EQ(report.ticks, report.diverged_at);
}

TEST_F(Divergences, HashingEveryTickPlacesItExactly) {
    record(1);
    world.pass_minutes(200);
    world.step(world.simulation().quiet_ticks());
    const Tick before = world.world().now;
    tamper();
    world.pass_minutes(60);
    const ReplayReport report = play().report;
    EXPECT_EQ(report.agreed_at, before);
    EXPECT_EQ(report.diverged_at, before + 1);
    EXPECT_EQ(report.subsystem, "tally");
}

TEST_F(Divergences, ACommandThatGoesAnotherWayIsNamed) {
    record(0);
    world.step(40);
    world.command(R"({"command":"transfer","good":"coin","amount":1,"from":0,"to":1})");
    const std::string file = forged([](JournalBlock& block) { block.entries.back().command = "teleport"; });
    const ReplayReport report = replay(file, {}, {}, diagnostics).report;
    EXPECT_EQ(report.diverged_at, 40);
    EXPECT_EQ(report.subsystem, "commands");
    EXPECT_EQ(report.difference, "'teleport' was done, and is now refused: this Kith has no such command");
}

TEST_F(Divergences, RecoveryPlaysEveryInputWhateverTheHashesSay) {
    record(10);
    tamper();
    world.pass_minutes(100);
    world.command(R"({"command":"transfer","good":"food","amount":900,"from":{"source":"harvest"},"to":1})");
    const Replayed recovered = play(edited("goods: {gem: {}}\n"), {.is_recovery = true});
    ASSERT_TRUE(recovered.simulation) << diagnostics.error_lines();
    EXPECT_EQ(recovered.report.subsystem, "tally");
    EXPECT_EQ(recovered.report.ticks, world.world().now);
    const std::string person = recovered.simulation->query("people/1").text;
    EXPECT_NE(person.find(R"("food":90)"), std::string::npos) << person;
    EXPECT_NE(person.find("gem"), std::string::npos);
    EXPECT_NE(to_string(diagnostics.warnings().at(0)).find("did not run as it was recorded"),
              std::string::npos);
}

TEST_F(Divergences, AFileWithTrueChecksumsAndFalseContentsIsMalformed) {
    const std::vector<std::function<void(JournalBlock&)>> forgeries{
        [](JournalBlock& block) { block.entries.back().tick = -3; },
        [](JournalBlock& block) { block.last_tick = never; },
        [](JournalBlock& block) { block.tables.pop_back(); },
        [](JournalBlock& block) { block.entries.back().fields.resize(5); },
        [](JournalBlock& block) {
            Column fields = decode(block.entries.back().fields);
            fields.find("tier")->parts.at(0).set_bits(0, 200);
            block.entries.back().fields = encode(fields).bytes;
        }};
    for (const auto& forgery : forgeries) {
        record(0);
        world.step(10);
        world.pin(0, 3);
        Diagnostics faults;
        EXPECT_TRUE(replay(forged(forgery), {}, {}, faults).is_bad_file);
        EXPECT_NE(faults.error_lines().find("malformed"), std::string::npos) << faults.error_lines();
    }
}

TEST_F(Divergences, ANewerFileIsRefusedAsThat) {
    record(0);
    const std::array<Migration, 1> one_more{};
    const FileKind newer{journal_file.magic, journal_file.noun, one_more};
    EXPECT_TRUE(replay(seal(column_of(Value::of(JournalBlock())), newer), {}, {}, diagnostics).is_bad_file);
    EXPECT_NE(diagnostics.error_lines().find("the recording is newer"), std::string::npos);
}

} // namespace
} // namespace kith::test
