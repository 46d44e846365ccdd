#include "models/modelled.hpp"

#include <thread>

namespace kith::test {
namespace {

struct Service : Modelled {
    void bark(int person, double importance) {
        send({{"command", "set_importance"}, {"person", person}, {"importance", importance}});
        send({{"command", "emit"}, {"fact", "reached_goal"}, {"subject", person}});
        models.serve().or_throw();
    }
};

TEST_F(Service, WordsBarksWithTheSmallModelAndLinesWithTheLarge) {
    attach({{"small", saying("At long last!")}, {"large", saying("Greetings.")}});
    bark(1, 0);
    settle();
    EXPECT_EQ(changes.back()["speech"], "At long last!");
    EXPECT_EQ(changes.back()["draft"], "At last!");
    EXPECT_EQ(converse("Hello!")["speech"], "Greetings.");
}

TEST_F(Service, OverloadShedsTheLeastImportantAndNeverThePlayer) {
    found("prompts: {importance: {distance: 0, attention: 0, story: 1}}");
    Json model = saying("Greetings.");
    model["ignores_others"] = true;
    attach({{"small", model}, {"queue", 2}});
    bark(1, 0.5);
    bark(2, 0.2);
    bark(3, 0.9);
    bark(0, 0.1);
    std::vector<Json> waiting;
    for (const Json report = ask("models"); const Json& job : report["queue"])
        waiting.push_back(job["person"]);
    EXPECT_EQ(waiting, (std::vector{ask("people/1")["name"], ask("people/3")["name"]}));
    EXPECT_EQ(ask("models")["outcomes"]["shed"], 2);
    EXPECT_EQ(converse("Hello!")["speech"], "Greetings.");
}

TEST_F(Service, StoryGoesDeeperThanImmersionAndLargerBudgetsWider) {
    const auto given = [&](const char* budget, const char* style) {
        attach({{"small", saying("Greetings.")}, {"budget", budget}, {"style", style}});
        converse("Hello!");
        return ask("models")["engines"][0]["settings"];
    };
    const Json immersion = given("2gb", "immersion");
    const Json story = given("2gb", "story");
    EXPECT_GT(immersion["sequences"], story["sequences"]);
    EXPECT_LT(immersion["longest"], story["longest"]);
    EXPECT_GT(given("8gb", "story")["sequences"], story["sequences"]);
}

TEST_F(Service, AModelThatOutgrowsTheBudgetIsNotOpened) {
    attach({{"small", scripted({{"file", KITH_SOURCE_DIR "/LICENSE"}})}, {"budget", 100}});
    EXPECT_FALSE(converse("Hello!")["worded"]);
    EXPECT_TRUE(says(warnings, "raise 'budget'"));
}

TEST_F(Service, SlicedModelsWorkOnlyInTheTimeThatIsGranted) {
    attach({{"large", saying("Greetings.")}, {"sliced", true}}, false);
    const std::string line = begin("Hello!");
    for (int frame = 0; frame < 50; ++frame) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        world.step(0).or_throw();
    }
    EXPECT_FALSE(ask(line)["done"]);
    while (!ask(line)["done"]) {
        std::thread([&] { models.grant(0.002); }).join();
        world.step(0).or_throw();
    }
    EXPECT_EQ(ask(line)["speech"], "Greetings.");
}

TEST_F(Service, EitherTheModelsOrTheWorldMayGoFirstWhileOneIsOpening) {
    attach({{"large", scripted({{"never_opens", true}})}}, false);
    world.step(10).or_throw();
    begin("Hello!");
    models = Models();
    EXPECT_TRUE(changes.back()["done"]);
    EXPECT_EQ(world.query("models").status(), KITH_NOT_FOUND);

    attach({{"large", scripted({{"never_opens", true}})}}, false);
    begin("Hello!");
    world = World();
    models.grant(1);
    EXPECT_TRUE(fails(models.serve(), KITH_OUT_OF_ORDER, "destroyed"));
}

TEST_F(Service, ACallbackCannotDestroyTheWorld) {
    attach({{"large", saying("Greetings.")}});
    destroys_world = true;
    EXPECT_EQ(converse("Hello!")["speech"], "Greetings.");
    EXPECT_TRUE(says(warnings, "in another call"));
}

TEST_F(Service, FaultySettingsAreNamedAndASecondSetIsRefused) {
    for (const auto& [settings, fault] :
         {std::pair(R"({"bugdet":"2gb"})", "no setting 'bugdet'"),
          {R"({"budget":"3"})", "'budget' is faulty"},
          {R"({"threads":0})", "from 1 to 256"},
          {R"({"small":"tiny"})", "'small' is faulty"},
          {R"({"small":{"file":1}})", "'file' is faulty"},
          {R"({"slow":{"url":"x","most_spend":1}})", "no setting 'most_spend'"},
          {R"({"slow":{"url":"x","most_spent":1}})", "'prices'"},
          {"[]", "not a JSON object"}})
        EXPECT_TRUE(fails(try_attach(Json::parse(settings)), KITH_BAD_ARGUMENT, fault));
    attach(Json::object());
    EXPECT_TRUE(fails(try_attach(Json::object()), KITH_REFUSED, "taken"));
    EXPECT_FALSE(converse("Hello!")["speech"].empty());
}

TEST_F(Service, AttachingThatFailsHalfwayLeavesNothingBehind) {
    const auto own = [](kith_world*, const char*, void*) { return kith_result{}; };
    ASSERT_TRUE(Result(kith_lend_command(world.get(), "converse", own, nullptr)));
    kith_models_def how = kith_default_models_def();
    how.settings = "{}";
    kith_models* made = nullptr;
    EXPECT_TRUE(fails(Result(kith_attach_models(world.get(), &how, &made)), KITH_REFUSED, "'converse'"));
    EXPECT_EQ(made, nullptr);
    EXPECT_EQ(world.query("models").status(), KITH_NOT_FOUND);
    EXPECT_TRUE(world.command(R"({"command":"converse"})"));
}

struct SlowService : Modelled {};

TEST_F(SlowService, WeightsThatAgreeBetterEnterTheWorldAsARecordedInput) {
    def.population = 24;
    found("instinct_weights: {made_for: another}\ninstinct: {training: {steps: 300}}\nadvice: {ahead: 3}");
    Journal journal = world.start_journal().or_throw();
    attach({{"small", scripted()}, {"distill_every", 400}, {"barks", false}});
    for (int turn = 0; turn < 200 && ask("models")["distilling"]["taken_up"] == 0; ++turn)
        pass(10);
    EXPECT_TRUE(ask("instinct")["learnt"]);
    EXPECT_GT(ask("instinct")["advised"], 0);
    send({{"command", "pin_tier"}, {"person", 1}, {"tier", 2}});
    pass(100);

    const Bytes recording = journal.copy().or_throw();
    World replayed = World::replay(kith_default_world_def(), recording.data(), recording.size()).or_throw();
    EXPECT_EQ(hash_of(replayed), hash_of(world));
    const Bytes save = replayed.save().or_throw();
    replayed.restore(save.data(), save.size()).or_throw();
    EXPECT_TRUE(says(replayed.query("instinct").or_throw(), R"("has_weights":true)"));
}

using BegunQuery = Modelled;

TEST_F(BegunQuery, OutlastsItsWorldAndCanBeStopped) {
    EXPECT_TRUE(fails(world.begin_query("nothing"), KITH_NOT_FOUND, "no query"));
    const std::string expected = world.query("instinct/distilled").or_throw();
    SlowQuery query = world.begin_query("instinct/distilled").or_throw();
    world = World();
    EXPECT_EQ(query.finish().or_throw(), expected);
    query.stop();
    EXPECT_TRUE(fails(query.finish(), KITH_REFUSED, "stopped"));
}

} // namespace
} // namespace kith::test
