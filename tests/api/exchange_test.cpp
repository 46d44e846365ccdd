/// Bodies, poses, tickets, rays and events, as a game exchanges them each frame.
#include "api/game.hpp"

#include <algorithm>
#include <cmath>

namespace kith::test {
namespace {

constexpr std::string_view thirsty_yaml = "extends: base\nclock: {start: '10:00'}\nlimits: {events: 50}";
constexpr std::string_view thirsty_csv = "name,age,home,job,set.need.drink\nAda,70,Home,none,0\n";

struct Exchange : Game {
    Exchange() {
        def.pack = "one";
        def.population = 1;
        def.files = files.data();
        def.file_count = files.size();
        world = create();
        world.command(observe({0, 2, 0})).or_throw();
    }

    kith_body ada() { return world.get_bodies().or_throw()[0]; }
    std::string about_ada(const std::string& key) const {
        return field(world.query("people/Ada").or_throw(), key);
    }

    kith_ticket next_ticket() {
        for (int tick = 0; tick < 6000 && world.get_tickets().or_throw().empty(); ++tick)
            world.step().or_throw();
        const View<kith_ticket> tickets = world.get_tickets().or_throw();
        if (tickets.empty())
            throw std::runtime_error("no ticket was opened");
        return tickets[0];
    }

    kith_ticket ticket_for_a_drink() {
        world.command(R"({"command":"own","actions":true})").or_throw();
        return next_ticket();
    }

    bool was_told(kith_event_kind kind, std::uint64_t number = 0) {
        const View<kith_event> events = world.take_events().or_throw();
        return std::any_of(events.begin(), events.end(), [&](const kith_event& event) {
            return event.kind == kind && event.number == number;
        });
    }

    /// Ada stands still in the street, and a player joins at `position`.
    void meet(const std::string& position) {
        world.command(R"({"command":"move_person","person":"Ada","position":[38,2,12]})").or_throw();
        world.command(R"({"command":"take","person":"Ada"})").or_throw();
        world.command(R"({"command":"join","name":"Pat","position":)" + position + "}").or_throw();
    }

    const std::array<kith_file, 2> files{{{"one/pack.yaml", thirsty_yaml.data(), thirsty_yaml.size()},
                                          {"one/people.csv", thirsty_csv.data(), thirsty_csv.size()}}};
    World world;
};

TEST_F(Exchange, ABodyThatTheGameOwnsMovesOnlyAsTheGameSaysUntilItIsHandedBack) {
    world.command(R"({"command":"take","person":"Ada"})").or_throw();
    const kith_pose start{ada().person, ada().position};
    EXPECT_TRUE(fails(world.set_poses({&start, 1}), KITH_REFUSED, "claim it with 'own'"));
    world.command(R"({"command":"own","person":"Ada","body":true})").or_throw();
    world.command(R"({"command":"direct","person":"Ada","position":[30,2,1]})").or_throw();
    world.step(60).or_throw();
    EXPECT_NEAR(ada().position.x, start.position.x, 0.01);
    EXPECT_GT(ada().velocity.x, 0.5);

    // At half the speed that Kith asks for.
    kith_pose pose = start;
    for (int tick = 0; tick < 600; ++tick) {
        pose.velocity = {ada().velocity.x / 2, 0, ada().velocity.z / 2};
        pose.position.x += pose.velocity.x / KITH_TICKS_PER_SECOND;
        pose.position.z += pose.velocity.z / KITH_TICKS_PER_SECOND;
        world.set_poses({&pose, 1}).or_throw();
        world.step().or_throw();
    }
    EXPECT_NEAR(ada().position.x, pose.position.x, 0.05);
    EXPECT_NEAR(pose.position.x - start.position.x, 6, 2);
    EXPECT_GT(ada().facing.x, 0.9);

    world.command(R"({"command":"own","person":"Ada","body":false})").or_throw();
    world.step(40 * 60).or_throw();
    EXPECT_NEAR(ada().position.x, 30, 0.5);
    EXPECT_TRUE(was_told(KITH_EVENT_ORDER_DONE));
}

TEST_F(Exchange, ABodyThatKithPutsElsewhereSaysSo) {
    world.step(60).or_throw();
    const std::uint32_t first = ada().placement;
    world.step(600).or_throw();
    EXPECT_EQ(ada().placement, first);
    world.command(R"({"command":"move_person","person":"Ada","position":[30,2,1]})").or_throw();
    const std::uint32_t second = ada().placement;
    EXPECT_NE(second, first);
    world.skip(15).or_throw();
    EXPECT_NE(ada().placement, second);
}

TEST_F(Exchange, SomeoneWhoIsThrownAwayFromAnActionSetsOutForItAgain) {
    const kith_ticket ticket = ticket_for_a_drink();
    world.command(R"({"command":"own","body":true})").or_throw();
    const kith_pose thrown{ada().person, {-15, 2, 15}};
    world.set_poses({&thrown, 1}).or_throw();
    world.step(30).or_throw();
    EXPECT_TRUE(was_told(KITH_EVENT_TICKET_CANCELLED, ticket.id));
    EXPECT_STREQ(ada().verb, "drink_water");
    EXPECT_LT(ada().velocity.z, -0.3);
}

TEST_F(Exchange, TheGoodsOfASkippedWeekAddUpWhateverTheCap) {
    const int before = std::stoi(about_ada("coin"));
    world.command(R"({"command":"own","goods":true})").or_throw();
    world.skip(7 * 24).or_throw();
    std::int64_t gained = 0;
    for (const kith_event& event : world.take_events().or_throw())
        gained += event.kind == KITH_EVENT_GOODS && event.name == std::string("coin") ? event.amount : 0;
    EXPECT_NE(gained, 0);
    EXPECT_EQ(before + gained, std::stoi(about_ada("coin")));
}

TEST_F(Exchange, AKeyedCommandIsKnownAgainInAnyOrderAndFromAnyOrigin) {
    world.command(R"({"command":"spawn_person","key":"k","name":"Bo","position":[9,2,9]})").or_throw();
    world.set_origin({5, 0, 0}).or_throw();
    EXPECT_TRUE(says(
        world.command(R"({"position":[9,2,9],"name":"Bo","key":"k","command":"spawn_person"})").or_throw(),
        "repeated"));
    EXPECT_TRUE(fails(world.command(R"({"command":"spawn_person","key":"k","name":"Bo","position":[2,9,9]})"),
                      KITH_REFUSED, "another command"));
}

TEST_F(Exchange, ATicketThatIsDoneHasItsWholeEffectAtOnce) {
    const kith_ticket ticket = ticket_for_a_drink();
    EXPECT_STREQ(ticket.verb, "drink_water");
    EXPECT_STREQ(ticket.target_kind, "sink");
    EXPECT_EQ(ticket.slot, 0);
    EXPECT_GT(ticket.timeout_s, ticket.usual_s);
    EXPECT_TRUE(was_told(KITH_EVENT_TICKET_OPENED, ticket.id));
    world.answer_ticket(ticket.id, KITH_TICKET_DONE).or_throw();
    EXPECT_NEAR(std::stod(about_ada("need.drink")), 0.7, 0.02);
    EXPECT_TRUE(fails(world.answer_ticket(ticket.id, KITH_TICKET_DONE), KITH_NOT_FOUND, "is not open"));
}

TEST_F(Exchange, AfterATicketFailsThePersonTriesElsewhere) {
    world.answer_ticket(ticket_for_a_drink().id, KITH_TICKET_FAILED).or_throw();
    EXPECT_LT(std::stod(about_ada("need.drink")), 0.05);
    const kith_ticket next = next_ticket();
    EXPECT_STREQ(next.verb, "drink_water");
    EXPECT_STREQ(next.target_kind, "well");
}

TEST_F(Exchange, ATicketThatIsDeclinedRunsOnTheTimer) {
    const kith_ticket ticket = ticket_for_a_drink();
    world.answer_ticket(ticket.id, KITH_TICKET_DECLINED).or_throw();
    world.step(std::lround(ticket.usual_s * 30)).or_throw();
    EXPECT_TRUE(world.get_tickets().or_throw().empty());
    EXPECT_NEAR(std::stod(about_ada("need.drink")), 0.35, 0.05);
}

TEST_F(Exchange, ATicketThatIsNeverAnsweredTimesOut) {
    const kith_ticket ticket = ticket_for_a_drink();
    world.step(std::lround(ticket.timeout_s * 60) - 1).or_throw();
    EXPECT_EQ(next_ticket().id, ticket.id);
    world.step(1).or_throw();
    EXPECT_TRUE(was_told(KITH_EVENT_TICKET_TIMED_OUT, ticket.id));
}

TEST_F(Exchange, ATicketIsCancelledForSomethingMoreUrgent) {
    const kith_ticket ticket = ticket_for_a_drink();
    world.command(R"({"command":"emit","fact":"shot_at","subject":"Ada"})").or_throw();
    world.step(10).or_throw();
    EXPECT_TRUE(was_told(KITH_EVENT_TICKET_CANCELLED, ticket.id));
    EXPECT_STREQ(ada().verb, "flee");
}

TEST_F(Exchange, SomeoneWhoFallsOutOfSightFinishesOnTheTimer) {
    const kith_ticket ticket = ticket_for_a_drink();
    world.command(observe({500, 2, 0})).or_throw();
    world.step(std::lround(ticket.usual_s * 60)).or_throw();
    EXPECT_TRUE(was_told(KITH_EVENT_TICKET_CANCELLED, ticket.id));
    EXPECT_TRUE(world.get_bodies().or_throw().empty());
    EXPECT_GT(std::stod(about_ada("need.drink")), 0.65);
}

TEST_F(Exchange, AnOpenTicketSurvivesASave) {
    const kith_ticket ticket = ticket_for_a_drink();
    const Bytes save = world.save().or_throw();
    world = World::load(def, save.data(), save.size()).or_throw();
    EXPECT_TRUE(world.answer_ticket(ticket.id, KITH_TICKET_DONE));
}

TEST_F(Exchange, WithoutTheGamesRaysTheLevelBlocksSight) {
    meet("[49,2,12]"); // Behind the shop.
    world.step(60).or_throw();
    EXPECT_TRUE(world.get_rays().or_throw().empty());
    EXPECT_EQ(about_ada("sees"), "null");
    world.command(R"({"command":"move_person","person":"Pat","position":[30,2,12]})").or_throw();
    world.step(60).or_throw();
    EXPECT_EQ(about_ada("sees"), R"("Pat")");
}

TEST_F(Exchange, TheGamesAnswerToARayCountsFromTheNextTick) {
    world.command(R"({"command":"own","rays":true})").or_throw();
    meet("[49,2,12]");
    for (int tick = 0; tick < 60 && world.get_rays().or_throw().empty(); ++tick)
        world.step().or_throw();
    const View<kith_ray> rays = world.get_rays().or_throw();
    ASSERT_EQ(rays.size(), 1U);
    EXPECT_NEAR(rays[0].from.x, 38, 0.1);
    EXPECT_GT(rays[0].to.y, 3);
    const kith_ray_answer answer{rays[0].id, true};
    world.answer_rays({&answer, 1}).or_throw();
    EXPECT_EQ(about_ada("sees"), "null");
    world.step().or_throw();
    EXPECT_EQ(about_ada("sees"), R"("Pat")");

    // Left unanswered, the next is tested against the level.
    world.step(180).or_throw();
    EXPECT_EQ(about_ada("sees"), "null");
}

TEST_F(Exchange, EventsPastTheCapAreCounted) {
    for (int i = 0; i < 60; ++i)
        world.command(R"({"command":"emit","fact":"shot_at","subject":"Ada"})").or_throw();
    const View<kith_event> events = world.take_events().or_throw();
    ASSERT_EQ(events.size(), 51U);
    EXPECT_STREQ(events[49].name, "shot_at");
    EXPECT_EQ(events[50].kind, KITH_EVENT_OVERFLOW);
    EXPECT_GE(events[50].amount, 10);
    EXPECT_TRUE(world.take_events().or_throw().empty());
}

} // namespace
} // namespace kith::test
