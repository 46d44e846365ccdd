/// What a game sees of a body on a link.
#include "api/game.hpp"

namespace kith::test {
namespace {

using Links = Game;

TEST_F(Links, ShowInTheBodyOfWhoeverIsOnOne) {
    World world = watched();
    const kith_id pat = std::stoull(
        field(world.command(R"({"command":"join","name":"Pat","position":[10,2,9]})").or_throw(), "id"));
    world.command(R"({"command":"own","person":"Pat","body":false})").or_throw();
    world
        .command(
            R"({"command":"add_link","name":"zip","kind":"lift","from":[10,2,9],"to":[30,2,9],"seconds":4})")
        .or_throw();
    world.step(1).or_throw();
    world.command(R"({"command":"direct","person":"Pat","position":[32,2,9]})").or_throw();
    world.step(120).or_throw();
    for (const kith_body& body : world.get_bodies().or_throw()) {
        EXPECT_STREQ(body.link, body.person == pat ? "lift" : "");
        if (body.person == pat) {
            EXPECT_NEAR(body.position.x + body.velocity.x * body.link_left_s, 30, 0.01);
        }
    }
}

} // namespace
} // namespace kith::test
