/// Questions. Of themselves people know the plain facts, and of anything else only what they remember.
#include "language/promises.hpp"
#include "language/recalling.hpp"
#include "language/replies.hpp"
#include "mind/psyche/bonds.hpp"
#include "mind/psyche/feelings.hpp"
#include "mind/psyche/memories.hpp"
#include "world/life/whereabouts.hpp"
#include "world/state/wording.hpp"

namespace kith::language {
namespace {

constexpr int well_known = 30; ///< Of familiarity.

void say_job(Turn& turn) {
    const World& world = turn.world;
    const Person& person = world.people.persons[turn.person.index];
    if (!person.job || !person.post)
        return turn.speak("no_job");
    const std::string& job = world.pack.jobs[person.job.index].name.text;
    turn.speak("job", {{"detail", say(world, "jobs." + job, {blank_for(world, "person", turn.person)})},
                       {"kind", job},
                       turn.place(world.places[person.post].venue)});
}

void say_feeling(Turn& turn) {
    constexpr float marked = 0.15F;
    if (const EmotionId emotion = strongest_feeling(turn.self).emotion)
        return turn.speak(
            "feeling",
            {{"detail", say(turn.world, "emotions." + turn.folk.pack.emotions[emotion.index].name.text,
                            {blank_for(turn.world, "person", turn.person)})}});
    const float mood = mood_of(turn.self);
    turn.speak("mood", {{"kind", mood > marked ? "good" : mood < -marked ? "bad" : "even"}});
}

void say_news(Turn& turn) {
    const Inside player = turn.folk.inside(turn.player);
    const std::optional<Memory> news = best_memory(turn, [&](const Memory& memory, const Lore& lore) {
        const bool is_shameful = doer_of(turn.folk.nature, lore.fact) == turn.person &&
                                 credit_of(turn.folk.nature, lore.fact.kind) < 0;
        return turn.folk.nature[lore.fact.kind].spec->interest > 0 && !is_shameful &&
               (lore.to == 0 || lore.to > turn.parlour.minute()) && memory_of(player, memory.lore) == nullptr;
    });
    if (news)
        return disclose(turn, *news);
    turn.respond(Response::none, "no_news");
}

bool tells_of(const Turn& turn, const Lore& lore, PersonId who) {
    return lore.fact.kind ? lore.fact.subject == who || lore.fact.actor == who
                          : lore.fact.detail.find(turn.world.people.names[who.index]) != std::string::npos;
}

void say_who(Turn& turn, PersonId who) {
    constexpr int worth_telling = 3;
    const std::optional<Memory> best = best_memory(turn, [&](const Memory& memory, const Lore& lore) {
        return memory.importance >= worth_telling && tells_of(turn, lore, who);
    });
    if (turn.folk.are_kin(turn.person, who))
        turn.speak("kin", {turn.other(who)});
    else if (bond_with(turn.self, who)[Regard::familiarity] > 0)
        turn.speak("acquaintance", {turn.other(who)});
    else if (!best)
        turn.respond(Response::none, "stranger", {turn.other(who)});
    if (best)
        disclose(turn, *best);
}

void say_opinion(Turn& turn, PersonId who) {
    constexpr int marked = 15;
    const Bond bond = bond_with(turn.self, who);
    const bool is_bad = bond[Regard::grievance] >= marked || bond[Regard::affinity] <= -marked;
    const char* kind = bond[Regard::trust] <= -marked        ? "distrust"
                       : is_bad                              ? "dislike"
                       : bond[Regard::affinity] >= marked    ? "like"
                       : bond[Regard::familiarity] >= marked ? "neutral"
                                                             : "unknown";
    turn.speak(who == turn.player ? LineKey("opinion_of_you") : LineKey("opinion"),
               {turn.other(who), {"kind", kind}});
    const float side = is_bad || bond[Regard::trust] <= -marked ? -1 : 1;
    if (const std::optional<Memory> grounds = best_memory(turn, [&](const Memory&, const Lore& lore) {
            return doer_of(turn.folk.nature, lore.fact) == who &&
                   side * credit_of(turn.folk.nature, lore.fact.kind) > 0;
        }))
        disclose(turn, *grounds);
}

void say_where(Turn& turn, PersonId who) {
    const Memory* last = nullptr;
    for (const Memory& memory : turn.self.own().memories)
        if (const Lore& lore = turn.self.all.lore[memory.lore];
            memory.source <= Source::saw && lore.fact.kind && lore.fact.place && tells_of(turn, lore, who) &&
            (last == nullptr || memory.learned >= last->learned) &&
            would_tell(turn.parlour, turn.person, turn.player, memory))
            last = &memory;
    const bool knows_home = bond_with(turn.self, who)[Regard::familiarity] >= well_known;
    if (last != nullptr)
        turn.speak("last_seen", {turn.other(who), turn.place(turn.self.all.lore[last->lore].fact.place)});
    else
        turn.respond(knows_home ? Response::inform : Response::none, "not_seen", {turn.other(who)});
    if (knows_home)
        turn.speak("lives_at", {turn.other(who), turn.place(turn.world.people.persons[who.index].home)});
}

void say_way(Turn& turn, PlaceId place) {
    constexpr double at_hand_m = 15;
    constexpr double step_m = 10;
    const World& world = turn.world;
    const Point way = world.places[place].position - location_of(world, turn.person).position;
    if (world.places[object_near(world, turn.person)].venue == world.places[place].venue ||
        glm::length(way) < at_hand_m)
        return turn.speak("here", {turn.place(place)});
    const char* bearing =
        std::abs(way.x) > std::abs(way.z) ? (way.x > 0 ? "east" : "west") : (way.z > 0 ? "south" : "north");
    turn.speak("directions", {turn.place(place),
                              {"kind", bearing},
                              blank_for("count", std::round(glm::length(way) / step_m) * step_m)});
}

/// A question with nothing in it of its own, such as "when is it?", is about what they last told.
void say_memory(Turn& turn, const Heard& heard) {
    const std::optional<std::uint32_t> wanted = heard.speech.memory ? heard.speech.memory : heard.talk.topic;
    const std::optional<Memory> found =
        best_memory(turn, [&](const Memory& memory, const Lore&) { return memory.lore.index == wanted; });
    if (!found)
        return turn.respond(Response::none, wanted ? LineKey("unknown") : LineKey("puzzled"));
    if (heard.speech.is_aside)
        turn.speak("aside");
    else if (wanted == heard.talk.topic)
        turn.speak("again");
    disclose(turn, *found);
}

} // namespace

void answer_question(Turn& turn, const Heard& heard) {
    const World& world = turn.world;
    const Person& person = world.people.persons[turn.person.index];
    const PersonId who = heard.terms.person;
    const bool is_of_another = who && who != turn.person && who != turn.player;
    if (is_of_another)
        heard.talk.third = world.people.handle_of(who);
    turn.answer.action = Response::inform;
    switch (heard.speech.about) {
    case Matter::name: return turn.speak("name");
    case Matter::age: return turn.speak("age", {blank_for("count", person.age)});
    case Matter::partner:
        return person.partner ? turn.speak("partner", {turn.other(person.partner)})
                              : turn.speak(turn.parlour.is_adult(turn.person) ? LineKey("no_partner")
                                                                              : LineKey("deflect"));
    case Matter::self:
        turn.speak("name");
        say_job(turn);
        return turn.speak("home", {turn.place(person.home)});
    case Matter::job: return say_job(turn);
    case Matter::home: return turn.speak("home", {turn.place(person.home)});
    case Matter::doing: return turn.speak("doing", {{"detail", label_of(world, heard.talk.was_doing)}});
    case Matter::feeling: return say_feeling(turn);
    case Matter::time: return turn.speak("time", {{"time", Clock::time_of_day(turn.parlour.minute())}});
    case Matter::news: return say_news(turn);
    case Matter::wares: return show_wares(turn, heard);
    case Matter::work: return offer_work(turn, heard.talk);
    case Matter::anything: return say_memory(turn, heard);
    case Matter::person:
        if (is_of_another)
            return say_who(turn, who);
        return who == turn.player ? say_opinion(turn, who) : turn.speak("name");
    case Matter::opinion: return say_opinion(turn, is_of_another ? who : turn.player);
    case Matter::whereabouts:
        if (is_of_another)
            return say_where(turn, who);
        return say_way(turn, heard.terms.place ? heard.terms.place
                                               : world.places[object_near(world, turn.person)].venue);
    default: return turn.respond(Response::none, "unknown");
    }
}

} // namespace kith::language
