/// Persuasion, intimidation and deception.
#include "cognition/bystanders.hpp"
#include "cognition/minding.hpp"
#include "cognition/talking.hpp"
#include "language/attending.hpp"
#include "language/companions.hpp"
#include "language/replies.hpp"
#include "mind/psyche/bonds.hpp"
#include "mind/psyche/gossip.hpp"
#include "mind/psyche/memories.hpp"
#include "world/life/whereabouts.hpp"

namespace kith::language {
namespace {

/// Grown people within call who would take their side. A friend counts for more than a stranger.
float backup_of(const Turn& turn) {
    constexpr float of_a_stranger = 0.5F;
    const World& world = turn.world;
    const Point here = location_of(world, turn.person).position;
    float backup = 0;
    for (const Bystander& near : bystanders(world, {&here, 1}, turn.parlour.spec().reach_m))
        if (near.who != turn.person && !turn.folk.is_player(near.who) && turn.parlour.is_adult(near.who))
            backup +=
                of_a_stranger + static_cast<float>(bond_with(turn.self, near.who)[Regard::affinity]) / 100;
    return std::max(backup, 0.0F);
}

void weigh_meeting(Turn& turn, const Heard& heard) {
    constexpr Minute stay = 45;
    const auto from =
        static_cast<std::uint32_t>(turn.parlour.minute() + std::lround(heard.speech.hours.value_or(0) * 60));
    const Lore meeting{.fact = {.actor = turn.player, .place = heard.terms.place},
                       .from = from,
                       .to = static_cast<std::uint32_t>(from + stay)};
    if (!turn.world.people.lives[turn.person.index].follows_own_mind() ||
        !is_free(turn.folk, turn.person, meeting))
        return turn.respond(Response::refuse, "too_busy");
    if (!make_appointment(turn.folk, turn.person, meeting))
        return turn.respond(Response::refuse, "cannot");
    turn.answer.is_over = !heard.speech.hours;
    turn.respond(Response::accept_task, "will_come",
                 {turn.place(heard.terms.place),
                  {"time", Clock::time_of_day(from)},
                  {"kind", heard.speech.hours ? "later" : "now"}});
}

/// They only take it to heart. What comes of that is for the rules that read their memories.
void weigh_urging(Turn& turn, const Heard& heard) {
    if (!turn.holds(Judgement::heeds))
        return turn.respond(Response::refuse, "will_not");
    turn.record(heard.terms.fact, turn.player, heard.speech.detail);
    turn.respond(Response::accept_task, "will_think");
}

bool is_same_story(const Fact& one, const Fact& other) {
    return one.kind == other.kind && one.subject == other.subject && one.actor == other.actor &&
           (other.detail.empty() || one.detail == other.detail);
}

/// What anyone truly remembers of it, or the world still records.
std::optional<Lore> truth_of(const Turn& turn, const Fact& story) {
    for (const Lore& lore : turn.self.all.lore.all())
        if (!lore.is_false && is_same_story(lore.fact, story))
            return Lore{.fact = lore.fact, .is_secret = lore.is_secret};
    for (const Fact& fact : turn.world.facts.ring)
        if (is_same_story(fact, story))
            return Lore{fact};
    return std::nullopt;
}

const Memory* memory_like(const Turn& turn, const Fact& story) {
    for (const Memory& memory : turn.self.own().memories)
        if (is_same_story(turn.self.all.lore[memory.lore].fact, story))
            return &memory;
    return nullptr;
}

/// The word of a claim that makes it one of rank, if any does.
std::string rank_in(std::string_view claim, const Customs& customs) {
    const Line line(claim);
    const std::optional<Match> match = customs.rank.find(line);
    return match ? line.words[match->first].folded : "";
}

void doubt(Turn& turn, LineKey line) {
    turn.record(Deed::doubted, turn.player);
    turn.respond(Response::refuse, line);
}

} // namespace

void weigh_request(Turn& turn, const Heard& heard) {
    const Speech& speech = heard.speech;
    turn.set(Circumstance::reason, speech.has_reason);
    if (speech.about == Matter::goods)
        return part_with_goods(turn, heard);
    if (speech.about == Matter::following)
        return weigh_joining(turn);
    if (speech.about == Matter::leaving)
        return dismiss(turn);
    if (heard.terms.fact)
        return weigh_urging(turn, heard);
    // Nobody knows what an errand that is only words will cost them.
    turn.set(Circumstance::stakes, !heard.terms.place && !heard.terms.action);
    if (!turn.holds(Judgement::helps))
        return turn.respond(Response::refuse, "will_not");
    if (heard.terms.place)
        return weigh_meeting(turn, heard);
    if (heard.terms.action && !take_up(turn.parlour, turn.person, heard.terms.action))
        return turn.respond(Response::refuse, "cannot");
    turn.answer.is_over = static_cast<bool>(heard.terms.action);
    turn.record(Deed::agreed, turn.person, speech.detail);
    turn.respond(Response::accept_task, "agrees");
}

void face_threat(Turn& turn, const Heard& heard) {
    turn.set(Circumstance::backup, backup_of(turn));
    const bool attacks = turn.holds(Judgement::attacks);
    const bool flees = !attacks && turn.holds(Judgement::flees);
    const bool yields = !attacks && !flees && turn.holds(Judgement::yields);
    turn.record(Deed::threatened, turn.player);
    if (attacks) {
        turn.record(Deed::attacked, turn.person);
        turn.answer.is_over = true;
        return turn.respond(Response::attack, "attacks");
    }
    if (flees) {
        take_up(turn.parlour, turn.person, turn.customs.fleeing);
        turn.answer.is_over = true;
        return turn.respond(Response::flee, "flees");
    }
    if (!yields)
        return turn.respond(Response::refuse, "defies");
    heard.talk.is_cowed = true;
    turn.set(Circumstance::cowed, 1);
    if (goods_in(turn, heard).first != nullptr)
        return part_with_goods(turn, heard);
    turn.speak("yields");
}

void weigh_story(Turn& turn, const Heard& heard) {
    constexpr float of_a_tale = 0.3F;
    const Speech& speech = heard.speech;
    const Terms& terms = heard.terms;
    // Only a story of one of the pack's facts can be held against what has happened.
    const bool is_checked = terms.fact && terms.person && terms.other && terms.person != terms.other;
    const FactKindId kind =
        is_checked ? terms.fact : turn.customs[terms.person ? Deed::announcement : Deed::reported];
    if (!kind || (!is_checked && speech.detail.empty()))
        return turn.speak("nod");
    Lore story{turn.fact_of(kind, terms.person ? terms.person : turn.player,
                            is_checked ? terms.other : PersonId(), is_checked ? "" : speech.detail)};
    const std::optional<Lore> truth = is_checked ? truth_of(turn, story.fact) : std::nullopt;
    story.is_false = speech.is_lie.value_or(is_checked && !truth);
    if (truth && !story.is_false)
        story = *truth;
    if (terms.person && terms.person != turn.person && terms.person != turn.player)
        heard.talk.third = turn.world.people.handle_of(terms.person);

    if (const Memory* known = memory_like(turn, story.fact))
        return turn.speak(known->confidence >= repeated_from ? LineKey("knew") : LineKey("doubts"));
    if (story.is_false && (story.fact.subject == turn.person || story.fact.actor == turn.person))
        return doubt(turn, "knows_better");
    turn.set(Circumstance::stakes, of_a_tale);
    if (!turn.holds(Judgement::believes))
        return turn.respond(Response::refuse, "doubts");
    const bool is_scandal = credit_of(turn.folk.nature, kind) < 0;
    tell_story(turn.folk, turn.player, turn.person, std::move(story));
    turn.speak("believes", {{"kind", is_scandal ? "scandal" : "news"}});
}

void weigh_claim(Turn& turn, const Heard& heard) {
    constexpr float of_a_trade = 0.2F;
    const Speech& speech = heard.speech;
    const FactKindId kind = turn.customs[Deed::claimed];
    const bool is_of_rank = speech.about == Matter::rank;
    if (speech.detail.empty())
        return turn.speak("nod");
    const std::string rank = rank_in(speech.detail, turn.customs);
    const bool is_contradicted =
        is_of_rank && std::ranges::any_of(turn.self.own().memories, [&](const Memory& memory) {
            const Fact& fact = turn.self.all.lore[memory.lore].fact;
            if (!kind || fact.kind != kind || fact.subject != turn.player)
                return false;
            const std::string earlier = rank_in(fact.detail, turn.customs);
            return !earlier.empty() && earlier != rank;
        });
    turn.set(Circumstance::stakes, is_of_rank ? 1 : of_a_trade);
    turn.set(Circumstance::contradicted, is_contradicted);
    if (!turn.holds(Judgement::believes)) {
        turn.tie.rank.clear();
        return doubt(turn, is_contradicted ? LineKey("contradicted") : LineKey("doubts"));
    }
    if (is_of_rank)
        turn.tie.rank = speech.detail;
    if (kind)
        tell_story(turn.folk, turn.player, turn.person, {turn.fact_of(kind, turn.player, {}, speech.detail)});
    turn.speak(is_of_rank ? LineKey("impressed") : LineKey("believes"), {{"kind", "claim"}});
}

} // namespace kith::language
