/// The story is in packs/story/tour.yaml, which the inspector plays too. Here each beat is checked against
/// the world's own answers, and where it can be against a fork in which its cause was left out.
#include "story/telling.hpp"

#include <limits>

namespace kith::test {
namespace {

Json siege_in(const Telling& story) {
    return those(story.ask("sieges")["sieges"], "place", story.kept("siege.place")).back();
}

Json hideout_in(const Telling& story) {
    return story.ask("city/buildings", story.kept("siege.place"));
}

Json cases_against(const Telling& story, const Json& person) {
    return those(story.ask("society/law")["cases"], "accused.id", person);
}

/// The sentences of an event and of all that led to it.
std::string history_of(const Telling& story, const Json& number) {
    const Json event = those(story.ask("chronicle/events")["events"], "id", number).at(0);
    std::string history;
    for (const Json& cause : event["causes"])
        history += history_of(story, cause);
    return history + event["text"].get<std::string>() + '\n';
}

void a_gang_forms_by_itself(Telling& story) {
    EXPECT_TRUE(story.ask("society/groups")["groups"].empty());
    story.play("gang");
    EXPECT_GE(story.kept("gang.members.#"), 3);
    EXPECT_TRUE(says(history_of(story, story.kept("gang.event")), "got a gang together"));
}

void a_lie_spreads_and_changes_plans(Telling& story) {
    Telling honest = story.fork();
    story.play("lie");
    EXPECT_EQ(story.kept("lie.routing.to"), "conversation");
    EXPECT_EQ(story.kept("lie.receipt.understood.fact"), "stole");

    story.play("rumour");
    const Json rumour = story.ask("rumours", story.kept("rumour.fact"));
    EXPECT_EQ(rumour["lie"], true);
    EXPECT_EQ(rumour["tellings"][0]["teller"]["id"], story.kept("you.id"));

    story.play("plans");
    const Json heedful = story.kept("goal.person.id");
    EXPECT_NE(story.kept("hearsay.teller.id"), story.kept("you.id"));
    EXPECT_TRUE(says(story.kept("plans.appointments").dump(), story.kept("goal.errand").get<std::string>()));

    honest.skip_to(story.now());
    EXPECT_TRUE(those(honest.ask("society/goals")["goals"], "other.id", story.kept("leader.id")).empty());
    EXPECT_FALSE(says(honest.ask("people", heedful, "/plans")["appointments"].dump(),
                      story.kept("goal.errand").get<std::string>()));
    EXPECT_TRUE(cases_against(honest, story.kept("leader.id")).empty());
}

void the_gang_holes_up(Telling& story) {
    story.play("siege");
    EXPECT_TRUE(says(history_of(story, story.kept("siege.event")), "A story went round, and it was false"));
    const Json place = story.ask("places", story.kept("siege.place"));
    EXPECT_EQ(place["sealed"], true);
    EXPECT_EQ(place["open"], false);
    EXPECT_TRUE(place["residents"].empty());
    for (const Json& holder : story.kept("siege.holders"))
        EXPECT_EQ(those(place["present"], "", holder["person"]["name"]).size(), 1U);
    EXPECT_TRUE(story.ask("squad")["fighters"].empty());
}

void left_alone_they_give_up_unharmed(Telling story) {
    constexpr double longer_than_they_hold_out = 73;
    story.skip(longer_than_they_hold_out);
    EXPECT_EQ(siege_in(story)["stage"], "given_up");
    const Json cases = cases_against(story, story.kept("leader.id"));
    EXPECT_TRUE(those(cases, "stage", "open").empty());
    EXPECT_TRUE(those(cases, "crime", "armed resistance").empty());
    EXPECT_EQ(hideout_in(story)["harm"], 0);
    EXPECT_TRUE(story.ask("carriage")["consignments"].empty());
}

void it_ends_early_with_no_house_or_nobody_in_it(const Telling& story) {
    Telling ruined = story.fork();
    ruined.give({{"command", "set_building"}, {"place", story.kept("siege.place")}, {"condition", 0}});
    ruined.skip(1);
    EXPECT_EQ(siege_in(ruined)["stage"], "given_up");

    Telling deserted = story.fork();
    for (const Json& holder : story.kept("siege.holders"))
        deserted.give({{"command", "remove_person"}, {"person", holder["person"]["id"]}});
    deserted.skip(1);
    EXPECT_EQ(siege_in(deserted)["stage"], "given_up");
    EXPECT_FALSE(says(deserted.ask("chronicle/events").dump(), "gave themselves up"));
}

void the_house_is_generated_and_manned(Telling& story) {
    story.play("muster");
    EXPECT_GE(story.ask("interiors/of", story.kept("siege.place"), "/0")["rooms"].size(), 3U);
    const Json siege = siege_in(story);
    EXPECT_GE(siege["barred"], 1);
    EXPECT_EQ(siege["sight"], 1);
    EXPECT_EQ(those(story.ask("squad")["fighters"], "side", "gang").size(), siege["holders"].size());
}

/// Those of the first minute of the breach.
Json shots_in(Telling story) {
    story.play("breach");
    story.world.step(std::int64_t{60} * KITH_TICKS_PER_SECOND).or_throw();
    return story.ask("squad/shots/0")["shots"];
}

std::int64_t first_by_the_gang(const Json& shots) {
    const Json theirs = those(shots, "weapon", "pistol");
    return theirs.empty() ? std::numeric_limits<std::int64_t>::max() : theirs[0]["tick"].get<std::int64_t>();
}

void the_watch_goes_in_in_the_dark(Telling& story) {
    story.play("blackout");
    EXPECT_EQ(hideout_in(story)["networks"]["power"]["supply"], 0);
    EXPECT_LT(siege_in(story)["sight"], 0.5);
    Telling lit = story.fork();
    lit.give({{"command", "set_line"},
              {"network", "power"},
              {"place", story.kept("siege.place")},
              {"broken", false}});
    const Json in_the_dark = shots_in(story.fork());
    const Json in_the_light = shots_in(std::move(lit));
    EXPECT_NE(in_the_dark, in_the_light);
    EXPECT_GE(first_by_the_gang(in_the_dark), first_by_the_gang(in_the_light));

    story.play("breach");
    EXPECT_EQ(story.ask("squad")["order"]["steps"][0]["intent"], "breach_and_clear");
    EXPECT_EQ(story.ask("squad")["parties"][0]["stage"], "entering");
    EXPECT_EQ(siege_in(story)["stage"], "armed");
}

void the_law_gets_its_prisoners(Telling& story) {
    story.play("clearing");
    EXPECT_TRUE(
        says(story.ask("squad/radio/0").dump(), story.kept("siege.place").get<std::string>() + " clear"));
    for (const Json& holder : story.kept("siege.holders")) {
        const Json& id = holder["person"]["id"];
        EXPECT_EQ(those(cases_against(story, id), "crime", "armed resistance").at(0)["stage"], "remanded");
        EXPECT_EQ(story.ask("people", id, "/standing")["confined"], true);
        EXPECT_EQ(story.ask("people", id)["goods"]["rounds"], 0);
    }
    EXPECT_GT(story.kept("affray.harm"), 0);
    EXPECT_EQ(hideout_in(story)["harm"], story.kept("affray.harm"));
    EXPECT_LT(hideout_in(story)["condition"], story.kept("house.condition"));
}

void witnesses_remember(Telling& story) {
    story.play("witnesses");
    EXPECT_EQ(story.kept("memory.source"), "heard");
    EXPECT_TRUE(says(story.kept("testimony.receipt.speech").get<std::string>(),
                     "fighting at " + story.kept("siege.place").get<std::string>()));
}

void with_the_houses_off_the_repair_waits(Telling story) {
    story.give({{"command", "switch_module"}, {"module", "houses"}, {"on", false}});
    story.skip(72);
    EXPECT_TRUE(story.ask("carriage")["consignments"].empty());
    EXPECT_EQ(those(story.ask("city")["projects"], "works", "make_good").size(), 1U);
    EXPECT_GT(hideout_in(story)["harm"], 0);
}

void a_carrier_whom_the_game_has_taken_stays(Telling story) {
    story.give({{"command", "take"}, {"person", story.kept("load.carrier.id")}});
    story.skip(8);
    EXPECT_EQ(story.ask("people", story.kept("load.carrier.id"))["control"], "director");
}

void a_carrier_brings_timber_for_the_repair(Telling& story) {
    EXPECT_EQ(story.ask("places", story.kept("siege.place"))["goods"]["timber"], 0);
    story.play("timber");
    const Json load = story.kept("load");
    EXPECT_EQ(load["good"], "timber");
    EXPECT_EQ(story.ask("places", load["place"])["goods"]["timber"], load["delivered"]);
    EXPECT_EQ(story.ask("people", load["carrier"]["id"])["goods"]["grain"], load["paid"]);

    a_carrier_whom_the_game_has_taken_stays(story.fork());
    Telling with_the_carrier_in_town = story.fork();
    with_the_carrier_in_town.play("repair");
    story.play("repair");
    EXPECT_EQ(hash_of(with_the_carrier_in_town.world), hash_of(story.world));
    EXPECT_EQ(hideout_in(story)["harm"], 0);
    EXPECT_NEAR(story.kept("repaired.condition").get<double>(), story.kept("house.condition").get<double>(),
                0.01);
    EXPECT_GE(story.ask("city")["used"]["timber"], load["delivered"]);
    const std::string history = history_of(story, story.kept("mended.id"));
    for (const char* cause :
         {"it was false", "got a gang together", "holed up", "There was fighting", "brought timber"})
        EXPECT_TRUE(says(history, cause));
}

void the_carrier_goes_home_and_no_officer_is_accused(Telling story) {
    story.skip(24);
    EXPECT_EQ(story.ask("carriage")["consignments"][0]["stage"], "home");
    EXPECT_FALSE(story.world.query("people/" + path_part(story.kept("load.carrier.id"))));
    const Json siege = siege_in(story);
    for (const Json& officer : siege["officers"])
        EXPECT_TRUE(those(cases_against(story, officer["id"]), "crime", "attempted murder").empty());
    // A load holds each house's books to the ledger.
    EXPECT_EQ(hash_of(story.fork().world), hash_of(story.world));
}

TEST(Story, RunsFromALieToARepairAndIsTheSameAfterASaveInMidBreachAndInAReplay) {
    Telling story;
    kith_journal_def seldom_hashed = kith_default_journal_def();
    seldom_hashed.hash_ticks = 100'000;
    const Recording recording(story.world, seldom_hashed);
    a_gang_forms_by_itself(story);
    a_lie_spreads_and_changes_plans(story);
    the_gang_holes_up(story);
    left_alone_they_give_up_unharmed(story.fork());
    it_ends_early_with_no_house_or_nobody_in_it(story);
    the_house_is_generated_and_manned(story);
    the_watch_goes_in_in_the_dark(story);

    Telling loaded = story.fork();
    the_law_gets_its_prisoners(story);
    with_the_houses_off_the_repair_waits(story.fork());
    witnesses_remember(story);
    a_carrier_brings_timber_for_the_repair(story);
    ASSERT_TRUE(story.guide.is_over());
    the_carrier_goes_home_and_no_officer_is_accused(story.fork());

    loaded.play_the_rest();
    EXPECT_EQ(hash_of(loaded.world), hash_of(story.world));
    EXPECT_EQ(hash_of(replay(recording.copy()).or_throw()), hash_of(story.world));
    EXPECT_FALSE(says(story.guide.report()["told"].dump(), "null"));
}

} // namespace
} // namespace kith::test
