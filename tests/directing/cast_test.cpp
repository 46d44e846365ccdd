/// People, players and objects that come and go.
#include "directing/stage.hpp"

#include <set>

namespace kith::test {
namespace {

using testing::HasSubstr;
using Cast = AtTier;

TEST_P(Cast, ANewcomerGetsAHomeAndLivesLikeAnyoneElse) {
    const Stage stage(GetParam());
    EXPECT_EQ(stage.send("spawn_person", R"("name":"Cy","position":[100,0,5])")["place"].text(), "Home");
    EXPECT_LT(glm::distance(stage.position(2), Point(100, 0, 5)), 0.1);
    stage.send("set_job", R"("person":"Cy","job":"clerk")");
    stage.run_to(24 + 3);
    EXPECT_EQ(stage.person(2)["action"].text(), "sleep");
    stage.run_to(24 + 10);
    EXPECT_TRUE(stage.run_until([&] { return stage.person(2)["activity"].text() == "work"; }, 60));
    EXPECT_EQ(stage.ask("summary")["stuck"].number(), 0);
}

TEST_P(Cast, SomeoneWhoIsMovedWalksBack) {
    const Stage stage(GetParam());
    stage.send("move_person", R"("person":"Ada","position":[150,0,0])");
    EXPECT_LT(glm::distance(stage.position(0), Point(150, 0, 0)), 0.1);
    stage.pass_minutes(2);
    EXPECT_GT(stage.position(0).x, 120);
    EXPECT_TRUE(stage.run_until([&] { return stage.person(0)["activity"].text() == "work"; }, 60));
}

TEST_P(Cast, ANewObjectIsUsedFollowedAndMissed) {
    const Stage stage(GetParam(), "actions: {paint: {appeal: 3, when: me.age > 60, minutes: 600}}");
    const std::string id = stage.send("spawn_object", R"("kind":"easel","position":[2,0,2])")["id"].text();
    stage.set("Bo", "need.creativity", 0);
    ASSERT_TRUE(stage.run_until([&] { return stage.person(1)["object"].text() == "easel"; }, 90));

    stage.send("move_object", fmt::format(R"("object":{},"position":[-3,0,-3])", id));
    EXPECT_TRUE(stage.run_until([&] { return glm::distance(stage.position(1), Point(-3, 0, -3)) < 2; }, 20));

    stage.send("remove_object", R"("object":)" + id);
    EXPECT_FALSE(stage.run_until([&] { return stage.person(1)["action"].text() == "paint"; }, 3));
    stage.send("spawn_object", R"("kind":"easel","position":[2,0,2])");
    EXPECT_THAT(stage.refusal("remove_object", R"("object":)" + id), HasSubstr("there is no object"));
}

INSTANTIATE_TEST_SUITE_P(Directing, Cast, testing::Values(2, 3, 4));

TEST(Directing, AnIdGoesStaleForGoodAndItsRowIsUsedAgain) {
    // A row is kept for as long as a fact tells of whoever had it.
    const Stage stage(3, "remove: [facts.died, meanings.died]");
    std::set<std::string> ids;
    for (int i = 0; i < 300; ++i) {
        const std::string id = stage.send("spawn_person", R"("place":"Shop")")["id"].text();
        EXPECT_TRUE(ids.insert(id).second);
        stage.step(5);
        stage.send("remove_person", R"("cause":"death","person":)" + id);
    }
    stage.send("spawn_person", R"("place":"Shop")");
    for (const std::string& id : ids)
        EXPECT_EQ(stage.simulation().query("people/" + id).outcome, Outcome::not_found);
    EXPECT_LT(stage.world().people.size(), 50);
    const Answer summary = stage.ask("summary");
    EXPECT_EQ(summary["population"].number(), 3);
    EXPECT_EQ(summary["deaths"].number(), 300);
    EXPECT_EQ(summary["ledger_balanced"].text(), "true");
}

TEST(Directing, AnEmptyWorldCanBePeopledByTheGame) {
    for (const char* pack : {"extends: base", "extends: base\nroom_for: 30", "extends: town\nroom_for: 30"}) {
        SCOPED_TRACE(pack);
        const TestWorld town({std::string(pack) + "\npopulation: 0"});
        for (int i = 0; i < 30; ++i)
            town.command(R"({"command":"spawn_person","place":"0"})");
        EXPECT_EQ(town.world().news.warnings.empty(), town.world().pack.room_for > 0);
        town.run_to(3 * 24 + 3);
        EXPECT_EQ(town.ask("summary")["stuck"].number(), 0);
        std::set<std::pair<double, double>> beds;
        for (std::size_t id = 0; id < 30; ++id)
            if (const Task& task = town.life(id).task;
                const NavPoint* bed = town.world().places.spot_of(task.object, task.slot))
                beds.emplace(bed->position.x, bed->position.z);
        EXPECT_GE(beds.size(), 28);
    }
}

TEST(Directing, AnIdOrAPlayersNameNeverFindsSomethingElse) {
    const Stage stage(2);
    EXPECT_THAT(stage.refusal("remove_object", R"("object":1)"), HasSubstr("there is no object"));
    stage.send("join", R"("name":"Ada","place":"Shop")");
    stage.send("leave", R"("person":"Ada")");
    stage.send("remove_person", R"("person":"Ada")");
    EXPECT_EQ(stage.person(0)["job"].text(), "builder");
}

TEST(Directing, AFactStillNamesSomeoneWhoIsGone) {
    const Stage stage(2);
    stage.send("emit", R"("fact":"shot_at","subject":"Bo","actor":"Ada")");
    stage.send("remove_person", R"("person":"Ada")");
    for (int i = 0; i < 100; ++i)
        stage.send("remove_person",
                   R"("person":)" + stage.send("spawn_person", R"("place":"Shop")")["id"].text());
    EXPECT_THAT(stage.ask("facts")["facts"].at(0)["text"].text(), HasSubstr("Ada shot at Bo"));
    EXPECT_EQ(stage.person(1)["household"].size(), 0);
}

TEST(Directing, PlayersBringThoseNearThemIntoViewAndComeBackAsTheyWere) {
    const TestWorld town({"extends: base\nclock: {start: '5:00'}", "name,home\nAda,Home\n", hamlet});
    town.command(R"({"command":"join","name":"Far","position":[210,0,0]})");
    town.step(ticks_per_second);
    EXPECT_EQ(town.life(0).tier, timed_tier);
    town.command(R"({"command":"join","name":"Near","position":[8,0,0]})");
    town.command(R"({"command":"set_goods","person":"Near","good":"coin","amount":7})");
    town.step(ticks_per_second);
    EXPECT_EQ(town.life(0).tier, 1);
    EXPECT_EQ(town.ask("direction")["players"].size(), 2);

    const double hunger = town.person(2)["properties"]["need.eat"].number();
    town.command(R"({"command":"leave","person":"Near"})");
    town.pass_minutes(60);
    EXPECT_EQ(town.life(0).tier, timed_tier);
    EXPECT_EQ(town.ask("people")["people"].size(), 2);

    town.command(R"({"command":"join","name":"Near"})");
    EXPECT_EQ(town.person(2)["goods"]["coin"].number(), 7);
    EXPECT_NEAR(town.person(2)["properties"]["need.eat"].number(), hunger, 1e-3);
    EXPECT_LT(glm::distance(town.person(2)["position"].point(), Point(8, 0, 0)), 0.1);
    EXPECT_EQ(town.simulation().command(R"({"command":"join","name":"Near"})").outcome, Outcome::refused);
}

} // namespace
} // namespace kith::test
