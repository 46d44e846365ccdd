#include "language/companions.hpp"

#include "cognition/perceiving.hpp"
#include "language/attending.hpp"
#include "language/recalling.hpp"
#include "mind/psyche/memories.hpp"

namespace kith::language {
namespace {

constexpr float at_heel_m = 4;

bool is_still(const World& world, PersonId who) {
    constexpr float still_m_s = 0.2F;
    const Life& life = world.people.lives[who.index];
    return life.body ? glm::length(world.crowd->velocity(life.body)) < still_m_s : !life.task.is_travelling;
}

void keep_up(Parlour& parlour, PersonId who, PersonId player) {
    constexpr Tick between_routes = 2 * ticks_per_second;
    const World& world = parlour.world;
    const Life& life = world.people.lives[who.index];
    const ActionId following = parlour.customs.following;
    const bool is_shut_out =
        life.setback.result != WalkResult::arrived && world.now < life.setback.avoided_until;
    const bool is_for_bed = life.task.action && world.rules[life.task.action].spec->is_asleep;
    if (!is_at_leisure(world, who) || is_for_bed || is_shut_out)
        return;
    const bool is_behind = parlour.distance(who, player) > at_heel_m;
    const bool has_fresh_route =
        life.task.is_travelling && (!life.body || world.now - life.task.departs < between_routes);
    // They finish a meal or a wash, unless they would be left behind.
    const bool is_free = !life.task.action || life.task.is_travelling || is_behind;
    if (life.task.action == following ? is_behind && !has_fresh_route : is_free)
        keep_company(parlour, who, player, following, at_heel_m);
}

void part_ways(Turn& turn) {
    turn.tie.is_companion = false;
    leave_off(turn.parlour, turn.person, turn.customs.following);
    turn.record(Deed::parted_ways, turn.person);
}

/// Whether they remember the same thing being done to the same person before.
bool is_repeat(const Inside& self, const Memory& memory) {
    const Fact& fact = self.all.lore[memory.lore].fact;
    return std::any_of(std::as_const(self.own().memories).data(), &memory, [&](const Memory& earlier) {
        const Fact& old = self.all.lore[earlier.lore].fact;
        return old.kind == fact.kind && old.subject == fact.subject && old.actor == fact.actor;
    });
}

/// The oldest deed of the player's, good or bad, that they were there for and have not yet brought up.
bool bring_something_up(Turn& turn) {
    constexpr int worth_a_word = 3;
    const Nature& nature = turn.folk.nature;
    for (const Memory& memory : turn.self.own().memories) {
        const Fact& fact = turn.self.all.lore[memory.lore].fact;
        const float credit = credit_of(nature, fact.kind);
        if (memory.learned < turn.tie.remarked_before || memory.importance < worth_a_word ||
            memory.source > Source::heard || doer_of(nature, fact) != turn.player || credit == 0 ||
            is_repeat(turn.self, memory) || !would_tell(turn.parlour, turn.person, turn.player, memory))
            continue;
        turn.tie.remarked_before = memory.learned + 1;
        turn.speak(credit > 0 ? LineKey("reminisces") : LineKey("complains"),
                   {{"detail", retold(turn, memory)}});
        return true;
    }
    return false;
}

/// False if they have nothing to say.
bool speak_mind(Turn& turn) {
    const World& world = turn.world;
    const bool jilts = turn.tie.is_lover && !turn.holds(Judgement::courts);
    const bool leaves = turn.tie.is_companion && turn.holds(Judgement::leaves);
    if (jilts) {
        turn.tie.is_lover = false;
        turn.record(Deed::fell_out_of_love, turn.person);
        turn.speak("jilts");
    }
    if (leaves) {
        part_ways(turn);
        turn.speak("leaves");
    }
    return jilts || leaves ||
           (world.now >= turn.tie.next_remark && is_still(world, turn.person) &&
            is_still(world, turn.player) && turn.parlour.talk_between(turn.parties) == nullptr &&
            bring_something_up(turn));
}

} // namespace

void weigh_joining(Turn& turn) {
    const auto is_anothers = [&](const Tie& tie) {
        return tie.is_companion && tie.person == turn.parties.person && tie.player != turn.parties.player;
    };
    if (std::ranges::any_of(turn.parlour.dealings.ties, is_anothers) ||
        !turn.world.people.lives[turn.person.index].follows_own_mind() ||
        (!turn.tie.is_companion && !turn.holds(Judgement::joins)))
        return turn.respond(Response::refuse, "will_not_join");
    if (!std::exchange(turn.tie.is_companion, true))
        turn.record(Deed::joined, turn.person);
    turn.tie.next_remark =
        turn.world.now + turn.world.rules.clock.ticks_in(turn.parlour.spec().remark_minutes);
    turn.respond(Response::follow, "joins");
}

void dismiss(Turn& turn) {
    turn.answer.is_over = true;
    turn.respond(Response::leave, "dismissed", {{"kind", turn.tie.is_companion ? "companion" : "other"}});
    if (turn.tie.is_companion)
        part_ways(turn);
}

void weigh_courting(Turn& turn) {
    if (!turn.parlour.is_adult(turn.person) || !turn.parlour.is_adult(turn.player))
        return turn.respond(Response::refuse, "deflect");
    if (!turn.holds(Judgement::courts))
        return turn.respond(Response::refuse, "spurns");
    if (!std::exchange(turn.tie.is_lover, true))
        turn.record(Deed::fell_in_love, turn.person);
    turn.speak("courts");
}

void attend_to_companions(Parlour& parlour) {
    World& world = parlour.world;
    std::erase_if(parlour.dealings.ties, [&](const Tie& tie) {
        return (tie.is_companion || tie.is_lover) &&
               !(world.people.find(tie.person) && world.people.find(tie.player));
    });
    for (const Tie& tie : parlour.dealings.ties) {
        const PersonId person = tie.is_companion || tie.is_lover ? parlour.present(tie.person) : PersonId();
        const PersonId player = person ? parlour.present(tie.player) : PersonId();
        if (!player) {
            if (person && tie.is_companion)
                leave_off(parlour, person, parlour.customs.following);
            continue;
        }
        if (tie.is_companion)
            keep_up(parlour, person, player);
        if (is_asleep(world, person) || parlour.distance(person, player) > parlour.spec().reach_m)
            continue;
        Turn turn(parlour, person, player);
        if (!speak_mind(turn))
            continue;
        turn.tie.next_remark = world.now + world.rules.clock.ticks_in(parlour.spec().remark_minutes);
        turn.record(Deed::spoke_up, person);
        parlour.transcribe(turn.parties, false, turn.answer.speech);
    }
}

} // namespace kith::language
