/// Changing a running world's pack, loading a save into it, and sharing it through a hook.
#include "api/recording.hpp"

#include <nlohmann/json.hpp>

namespace kith::test {
namespace {

struct Tuning : Game {
    Tuning() {
        def.pack = "mine";
        def.files = &file;
        def.file_count = 1;
    }

    static Result reload(World& world, const std::string& more) {
        const nlohmann::json edited{{"path", "mine/pack.yaml"}, {"bytes", first_edition + more}};
        return world.command(nlohmann::json{{"command", "reload_pack"}, {"files", {edited}}}.dump());
    }

    static double need_of(const World& world, const char* need) {
        return nlohmann::json::parse(world.query("people/0/needs").or_throw())[need]["value"];
    }

    static inline const std::string first_edition = "extends: base\nclock: {start: '9:00'}\n";
    const kith_file file{"mine/pack.yaml", first_edition.data(), first_edition.size()};
};

TEST_F(Tuning, AppliesFromItsTickOnwardsAtEveryTier) {
    for (const char* tier : {"1", "3", "4"}) {
        World world = create();
        world.command(std::string(R"({"command":"pin_tier","person":0,"tier":)") + tier + "}").or_throw();
        world.step(9000).or_throw();
        const double before = need_of(world, "respect");
        EXPECT_EQ(field(reload(world, "needs: {respect: {decay: 2}}").or_throw(), "changed"), "true");
        EXPECT_NEAR(need_of(world, "respect"), before, 1e-6) << tier;
        world.step(1080).or_throw(); // Three minutes.
        EXPECT_NEAR(need_of(world, "respect"), before - 0.1, 0.02) << tier;
    }
}

TEST_F(Tuning, ThatIsBrokenOrSaysTheSameChangesNothing) {
    World world = watched();
    const std::string before = hash_of(world);
    EXPECT_TRUE(fails(reload(world, "needs: {eat: {decya: 2}}"), KITH_REFUSED, "mine/pack.yaml:3: "));
    EXPECT_TRUE(fails(reload(world, "needs: [eat"), KITH_REFUSED, "mine/pack.yaml:"));
    EXPECT_TRUE(fails(reload(world, "actions: {nap: {when: need.slep < 1}}"), KITH_REFUSED, "need.sleep"));
    EXPECT_EQ(field(reload(world, "# Only a comment.").or_throw(), "changed"), "false");
    EXPECT_EQ(field(world.command(R"({"command":"reload_pack"})").or_throw(), "changed"), "false");
    EXPECT_EQ(hash_of(world), before);
    EXPECT_EQ(field(world.query("edition").or_throw(), "reloads"), "0");
}

TEST_F(Tuning, IsReplayedWithNoFileAtAll) {
    World world = watched();
    kith_journal_def every_tick = kith_default_journal_def();
    every_tick.hash_ticks = 1;
    const Recording recording(world, every_tick);
    for (const char* edit :
         {"needs: {eat: {decay: 9}}", "needs: [broken", "remove: [actions.relax, needs.hygiene]",
          "profiles: {person: {radius: 0.4}}\nneeds: {wonder: {decay: 3}}"}) {
        world.step(200).or_throw();
        world.command(R"({"command":"watch","everyone":true})").or_throw();
        static_cast<void>(reload(world, edit));
    }
    world.step(200).or_throw();
    const Expected<World> again = replay(recording.copy());
    ASSERT_TRUE(again) << again.message();
    EXPECT_EQ(field(again.json(), "diverged_at"), "null");
    EXPECT_EQ(field(again.json(), "inputs"), "3");
    EXPECT_EQ(hash_of(*again), hash_of(world));
}

TEST_F(Tuning, LeavesAWorldWhoseSaveHasTheSameFuture) {
    World world = watched();
    reload(world, "needs: {eat: {decay: 3}}\ngoods: {wool: {per_person: 2}}").or_throw();
    const Bytes save = world.take_snapshot(KITH_SAVE_STANDALONE).or_throw().encode().or_throw();
    World loaded = World::load(kith_default_world_def(), save.data(), save.size()).or_throw();
    for (World* either : {&world, &loaded})
        either->step(5000).or_throw();
    EXPECT_EQ(hash_of(loaded), hash_of(world));
}

TEST_F(Tuning, SaysWhatItDroppedAndWhatWaitsForANewWorld) {
    World world = watched();
    const std::string receipt = reload(world, "remove: [actions.relax]\nseed: 9").or_throw();
    EXPECT_EQ(field(receipt, "sections"), R"(["seed","actions"])");
    EXPECT_TRUE(says(receipt, "dropped the action 'relax'"));
    EXPECT_TRUE(says(receipt, "'seed' has changed, but is read only when a world is made"));
}

TEST_F(Tuning, MayTakeAwayTheVeryObjectsThatPeopleAreUsing) {
    World world = watched();
    world.step(9000).or_throw();
    reload(world, "remove: [objects.sofa, objects.table, objects.desk, objects.counter, objects.bed]")
        .or_throw();
    for (int person = 0; person < 4; ++person)
        EXPECT_TRUE(world.query("people/" + std::to_string(person) + "/why"));
    world.step(9000).or_throw();
    EXPECT_FALSE(says(world.query("places/Home").or_throw(), "sofa"));
}

TEST_F(Tuning, KeepsWhatTheGameHoldsOrHasYetToHear) {
    World world = watched();
    world.take_events().or_throw();
    const View<kith_body> bodies = world.get_bodies().or_throw();
    ASSERT_FALSE(bodies.empty());
    const std::string verb = bodies[0].verb;
    world.command(R"({"command":"emit","fact":"greeted","subject":0})").or_throw();
    reload(world, "remove: [facts.no_way]").or_throw();
    reload(world, "remove: [facts.no_way, facts.gave_up]").or_throw();
    EXPECT_EQ(bodies[0].verb, verb);
    const View<kith_event> events = world.take_events().or_throw();
    ASSERT_FALSE(events.empty());
    EXPECT_STREQ(events[0].name, "greeted");
}

using Restoring = Tuning;

TEST_F(Restoring, TakesARunningWorldBackAndTellsTheGame) {
    World world = watched();
    const Bytes save = world.save().or_throw();
    const std::uint32_t placement = world.get_bodies().or_throw()[0].placement;
    world.step(3000).or_throw();
    const std::string future = hash_of(world);
    world.restore(save.data(), save.size()).or_throw();
    EXPECT_EQ(world.take_events().or_throw()[0].kind, KITH_EVENT_OVERFLOW);
    EXPECT_NE(world.get_bodies().or_throw()[0].placement, placement);
    world.step(3000).or_throw();
    EXPECT_EQ(hash_of(world), future);
}

TEST_F(Restoring, KeepsTheRulesInForce) {
    World world = watched();
    const Bytes save = world.save().or_throw();
    reload(world, "needs: {wonder: {}}").or_throw();
    world.restore(save.data(), save.size()).or_throw();
    EXPECT_GT(need_of(world, "wonder"), 0);
}

TEST_F(Restoring, IsRefusedForABadSaveAndWhileRecording) {
    World world = watched();
    const Bytes save = world.save().or_throw();
    world.step(100).or_throw();
    const std::string before = hash_of(world);
    EXPECT_TRUE(fails(world.restore(save.data(), save.size() - 1), KITH_BAD_SAVE, "truncated"));
    EXPECT_TRUE(fails(world.restore(nullptr, 9), KITH_BAD_ARGUMENT, "null"));
    const Recording recording(world);
    EXPECT_TRUE(fails(world.restore(save.data(), save.size()), KITH_REFUSED, "recorded"));
    EXPECT_EQ(hash_of(world), before);
}

using Hooks = Game;

TEST_F(Hooks, AreCalledAfterEachPassingOfTimeAndAtTheEnd) {
    std::string calls;
    kith_hook* const hook = [](kith_world* world, bool is_last, void* user) {
        *static_cast<std::string*>(user) +=
            is_last ? "last" : field(Result(kith_query(world, "clock")).json(), "tick") + ' ';
        EXPECT_TRUE(Result(kith_step(world, 1)));
        EXPECT_TRUE(fails(kith_destroy_world(world), KITH_OUT_OF_ORDER, "another call"));
    };
    World world = create();
    world.add_hook(hook, &calls).or_throw();
    world.step(5).or_throw();
    world.step_seconds(0).or_throw();
    world.remove_hook(hook, &calls).or_throw();
    EXPECT_TRUE(fails(world.remove_hook(hook, &calls), KITH_NOT_FOUND, "no such hook"));
    world.step(5).or_throw();
    world.add_hook(hook, &calls).or_throw();
    world = World();
    EXPECT_EQ(calls, "5 6 last");
}

} // namespace
} // namespace kith::test
