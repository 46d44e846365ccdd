#include "cognition/talking.hpp"

#include "cognition/minding.hpp"
#include "mind/psyche/appraisal.hpp"
#include "mind/psyche/bonds.hpp"
#include "mind/psyche/gossip.hpp"
#include "mind/psyche/memories.hpp"
#include "mind/psyche/plans.hpp"
#include "world/life/acting.hpp"
#include "world/life/whereabouts.hpp"

#include <map>

namespace kith::cognition {
namespace {

float chance_during(const Folk& folk, ActionId action) {
    const ActionRule* rule = action ? &folk.world.rules[action] : nullptr;
    if (rule != nullptr && (!rule->spec->is_sociable || rule->spec->is_asleep))
        return 0;
    return folk.nature.talk_chances[(rule != nullptr ? rule->activity : idling).index];
}

Occasion occasion_for(const Folk& folk, PersonId hearer, PlaceId place, Tick tick) {
    return {hearer, place, tick, folk.world.rules.clock.minute_at(tick)};
}

bool hear(Folk& folk, PersonId teller, const Occasion& occasion, const Utterance& said, Source source) {
    constexpr std::size_t most_tellings = 512;
    const Inside hearer = folk.inside(occasion.hearer);
    if (memory_of(hearer, said.lore) != nullptr)
        return false;
    Lorebook& book = folk.psyches.lore;
    // Nobody is talked into believing that they did, or underwent, what they did not.
    const Lore& story = book[said.lore];
    const bool knows_better = story.is_false && is_party_to(folk.nature, story.fact, occasion.hearer);
    const float credence = knows_better ? 0
                           : source == Source::shared
                               ? 1
                               : std::clamp(hearer.weigh(folk.nature.credence, teller), 0.0F, 1.0F);
    const bool is_taken_in =
        take_in(folk, occasion.hearer,
                {.lore = said.lore,
                 .teller = teller,
                 .learned = second_of(occasion.tick),
                 .confidence = static_cast<std::uint8_t>(static_cast<float>(said.confidence) * credence),
                 .source = source});
    if (std::vector<Telling>& tellings = book[book.root_of(said.lore)].tellings;
        is_taken_in && tellings.size() < most_tellings)
        tellings.push_back({teller, occasion.hearer, occasion.place, second_of(occasion.tick)});
    return is_taken_in;
}

/// Only those who are attending to the teller are listening.
void be_overheard(Folk& folk, PersonId teller, const Occasion& occasion, const Utterance& said) {
    const World& world = folk.world;
    const BodyId mouth = world.people.lives[teller.index].body;
    if (!mouth || is_secret(folk.inside(teller), said.lore))
        return;
    Recycled<PersonId> listeners(world.people.players.begin(), world.people.players.end());
    for (const Focus& focus : folk.upkeep.foci)
        if (std::ranges::count(focus.stimuli, teller, &Stimulus::person) > 0)
            listeners.push_back(focus.who);
    const Point eye(0, world.pack.sight.eye_height_m, 0);
    const Point from = world.crowd->location(mouth).position;
    for (const PersonId who : listeners)
        if (const BodyId ear = world.people.lives[who.index].body; ear && who != teller)
            if (const Point at = world.crowd->location(ear).position;
                glm::distance(at, from) <= folk.pack.talk.earshot_m &&
                world.is_in_sight(from + eye, at + eye))
                hear(folk, teller, occasion_for(folk, who, occasion.place, occasion.tick), said,
                     Source::overheard);
}

/// The accused denies it. If they are believed, both trace the story back to whoever made it up.
void confront(Folk& folk, PersonId accuser, const Occasion& occasion, LoreId story) {
    Lorebook& book = folk.psyches.lore;
    const LoreId lie = book.root_of(story);
    const Inside self = folk.inside(accuser);
    const FactKindId kind = folk.nature.kinds.lied;
    if (!self.random("denial").chance(self.weigh(folk.nature.credence, occasion.hearer)))
        return;
    const PersonId liar = book[lie].liar;
    if (!kind || !liar)
        return disbelieve(self, lie);
    const std::vector<Memory>& theirs = folk.psyches.rows[occasion.hearer.index].memories;
    const auto known =
        std::ranges::find(theirs, lie, [&](const Memory& memory) { return book[memory.lore].refutes; });
    const LoreId exposure =
        known != theirs.end()
            ? known->lore
            : book.add(
                  {.fact = {kind, occasion.tick, occasion.hearer, liar, occasion.place}, .refutes = lie});
    if (known != theirs.end())
        book.hold(exposure);
    take_in(folk, occasion.hearer, {.lore = exposure, .learned = second_of(occasion.tick)});
    hear(folk, occasion.hearer, occasion_for(folk, accuser, occasion.place, occasion.tick), {exposure, 100},
         Source::told);
    book.release(exposure);
}

void speak(Folk& folk, PersonId teller, const Occasion& occasion) {
    if (!folk.pack.talk.is_on || folk.is_player(teller))
        return;
    const Inside self = folk.inside(teller);
    if (const LoreId story = accusation_against(self, occasion.hearer))
        return confront(folk, teller, occasion, story);
    const Utterance said = bring_up(self, occasion, [&](LoreId lore) {
        return memory_of(folk.inside(occasion.hearer), lore) != nullptr;
    });
    if (!said.lore)
        return;
    hear(folk, teller, occasion, said, Source::told);
    if (occasion.tick == folk.world.now && folk.world.people.lives[teller.index].tier <= 1) {
        be_overheard(folk, teller, occasion, said);
        folk.announce(teller, folk.nature.kinds.told, occasion.hearer);
    }
    folk.psyches.lore.release(said.lore);
}

/// It may stand for several `talks`.
void converse(Folk& folk, PersonId one, PersonId other, float talks = 1) {
    const World& world = folk.world;
    const PlaceId place = world.places[object_near(world, one)].venue;
    for (const auto& [teller, hearer] : {std::pair(one, other), {other, one}}) {
        meet(folk.inside(teller), hearer, place);
        catch_up_with_circles(folk, teller);
        Occasion occasion = occasion_for(folk, hearer, place, world.now);
        occasion.talks = talks;
        speak(folk, teller, occasion);
    }
}

bool is_company(const Folk& folk, PersonId who, PersonId other) {
    const World& world = folk.world;
    const Life& life = world.people.lives[other.index];
    if (other == who || !folk.has_own_life(other) || life.tier > timed_tier || life.task.is_travelling ||
        chance_during(folk, life.action()) == 0)
        return false;
    const Object& theirs = world.places[life.task.object];
    const Object& own = world.places[world.people.lives[who.index].task.object];
    if (theirs.venue != own.venue)
        return false;
    const Point eye(0, world.pack.sight.eye_height_m, 0);
    const Point from = location_of(world, who).position;
    const Point to = location_of(world, other).position;
    return glm::distance(from, to) <= world.pack.limits.company_m &&
           (theirs.place == own.place || world.is_in_sight(from + eye, to + eye));
}

/// Their companion as often as not, or else anyone who holds a slot near theirs.
PersonId find_company(const Folk& folk, PersonId who, Random& random) {
    const World& world = folk.world;
    const Task& task = world.people.lives[who.index].task;
    if (task.companion && random.chance(0.5F) && is_company(folk, who, task.companion))
        return task.companion;
    const Place& venue = world.places[world.places[task.object].venue];
    const std::uint32_t seen = std::min(venue.slot_count, 2 * world.pack.limits.slots_seen);
    const std::uint32_t first =
        task.slot ? task.slot.index - venue.first_slot.index + venue.slot_count - seen / 2 : who.index;
    const std::uint32_t turn = random.below(std::max(seen, 1U));
    for (std::uint32_t i = 0; i < seen; ++i)
        if (const Reservation& held =
                world.places.slots[venue.first_slot.index + (first + (i + turn) % seen) % venue.slot_count];
            !held.is_free_for(who, world.now) && is_company(folk, who, held.holder))
            return held.holder;
    return task.companion && is_company(folk, who, task.companion) ? task.companion : PersonId();
}

Tick ticks_between_talks(const Folk& folk) {
    return folk.world.rules.clock.ticks_in(folk.pack.talk.every_minutes);
}

/// Whether someone's turn has come within the last so many ticks.
bool has_turn(const Folk& folk, PersonId who, Tick within) {
    constexpr Tick stagger = 7919;
    return (folk.world.now + who.index * stagger) % ticks_between_talks(folk) < within;
}

/// A stretch of someone's diary in which they were at one place, awake and in the mood for talk.
struct Stay {
    PlaceId venue;
    Tick from = 0;
    Tick to = 0;
    float chance = 0;
};

/// Those of the last day.
template <class Visit>
void each_stay(const Folk& folk, PersonId who, const Visit& visit) {
    const World& world = folk.world;
    const Life& life = world.people.lives[who.index];
    const Tick since = world.now - world.rules.clock.ticks_in(minutes_per_day);
    const std::vector<Leg>& diary = world.people.diaries[who.index];
    for (std::size_t i = 0; i < diary.size() && diary[i].begins() < world.now; ++i) {
        const Leg& leg = diary[i];
        const bool is_last = i + 1 == diary.size();
        if (!leg.action || leg.travel_s == Leg::no_way ||
            (is_last && life.legs_ahead == 0 && life.task.is_travelling))
            continue;
        if (const float chance = chance_during(folk, leg.action); chance > 0)
            visit(Stay{world.places[leg.object].venue,
                       std::max(leg.begins() + leg.travel_s * ticks_per_second, since),
                       std::min(is_last ? never : diary[i + 1].begins(), world.now) - ticks_per_second,
                       chance});
    }
}

/// The last moment at which someone's diary has them where another's stays were.
std::optional<Occasion> last_together(const Folk& folk, std::span<const Stay> stays, PersonId other) {
    constexpr float most_talks = 12;
    float together = 0;
    Stay last;
    each_stay(folk, other, [&](const Stay& theirs) {
        for (const Stay& own : stays)
            if (const Tick from = std::max(own.from, theirs.from), to = std::min(own.to, theirs.to);
                own.venue == theirs.venue && from < to) {
                together += own.chance * static_cast<float>(to - from);
                last = {own.venue, from, to};
            }
    });
    if (!last.venue)
        return std::nullopt;
    Occasion occasion = occasion_for(folk, other, last.venue, last.to);
    occasion.talks = std::clamp(together / static_cast<float>(ticks_between_talks(folk)), 1.0F, most_talks);
    return occasion;
}

/// Their household, and a few each of their colleagues, their acquaintances and those who were housed just
/// before or after them.
Recycled<PersonId> likely_company(const Folk& folk, PersonId who) {
    constexpr std::uint32_t few = 4;
    constexpr std::uint32_t neighbours = 8; // Most of them will have been elsewhere.
    const World& world = folk.world;
    const Inside self = folk.inside(who);
    const Person& person = world.people.persons[who.index];
    const std::vector<Bond>& bonds = self.own().bonds;
    const auto count = static_cast<std::uint32_t>(world.people.size());
    Random random = self.random("company");
    Recycled<PersonId> others =
        person.post ? folk.workers_at(world.places[person.post].venue, few, random.below(1U << 30))
                    : Recycled<PersonId>();
    others.reserve(others.size() + person.household + few + neighbours);
    for (PersonId kin = person.next_kin; kin != who; kin = world.people.persons[kin.index].next_kin)
        others.push_back(kin);
    for (std::uint32_t i = 0; i < few && !bonds.empty(); ++i)
        others.push_back(bonds[random.below(bonds.size())].other);
    for (std::uint32_t i = 0; i < neighbours; ++i)
        others.emplace_back((who.index / neighbourhood * neighbourhood + random.below(neighbourhood)) %
                            count);
    std::ranges::sort(others);
    others.erase(std::unique(others.begin(), others.end()), others.end());
    return others;
}

/// To tell what one of them knows must not start a second story.
LoreId known_already(const Folk& folk, std::span<const PersonId> people, const Lore& told) {
    const auto terms = [](const Lore& lore) {
        return std::tie(lore.fact.kind, lore.fact.subject, lore.fact.actor, lore.fact.detail, lore.from,
                        lore.to, lore.is_false, lore.is_secret);
    };
    for (const PersonId who : people)
        for (const Memory& memory : folk.psyches.rows[who.index].memories)
            if (const Lore& old = folk.psyches.lore[memory.lore];
                terms(old) == terms(told) && (!told.fact.place || old.fact.place == told.fact.place))
                return memory.lore;
    return {};
}

} // namespace

void catch_up_with_circles(Folk& folk, PersonId who) {
    Psyches& all = folk.psyches;
    const std::size_t unread = std::min<std::size_t>(
        all.posted - std::exchange(all.rows[who.index].postings_read, all.posted), all.postings.size());
    // Learning one may post to another circle.
    const Recycled<Posting> postings(all.postings.end() - static_cast<std::ptrdiff_t>(unread),
                                     all.postings.end());
    for (const Posting& posting : postings)
        all.lore.hold(posting.lore);
    for (const Posting& posting : postings) {
        const auto& circles = folk.pack.circles;
        const auto is_its = [&](const auto& one) { return one.name.text == posting.circle; };
        const auto circle = static_cast<std::size_t>(std::ranges::find_if(circles, is_its) - circles.begin());
        if (circle < circles.size() && folk.inside(who).weigh(folk.nature.circles[circle]) != 0)
            hear(folk, posting.by,
                 occasion_for(folk, who, folk.world.places[object_near(folk.world, who)].venue,
                              folk.world.now),
                 {posting.lore, posting.confidence}, Source::shared);
        all.lore.release(posting.lore);
    }
}

void strike_up_talks(Folk& folk, std::span<const std::uint32_t> thinkers) {
    // Someone at tier 3 is next heard of when they leave, so they have their talks as they arrive.
    constexpr Tick most_at_once = 4;
    const World& world = folk.world;
    for (const std::uint32_t row : thinkers) {
        const PersonId who(row);
        const Life& life = world.people.lives[row];
        if (life.task.is_travelling || life.tier > timed_tier || !folk.has_own_life(who))
            continue;
        const Tick turns =
            life.tier < timed_tier           ? Tick{has_turn(folk, who, decision_period(world, life.tier))}
            : life.task.arrives == world.now ? 1 + life.task.duration / ticks_between_talks(folk)
                                             : 0;
        const float chance = turns > 0 ? chance_during(folk, life.action()) : 0;
        if (chance == 0)
            continue;
        Random random(world.seed, row, "company", world.now);
        const Tick tries = std::min(turns, most_at_once);
        std::map<PersonId, float, std::less<>, Recycler<std::pair<const PersonId, float>>> talks;
        for (Tick i = 0; i < tries; ++i)
            if (const PersonId other = random.chance(chance) ? find_company(folk, who, random) : PersonId())
                talks[other] += static_cast<float>(turns) / static_cast<float>(tries);
        for (const auto& [other, count] : talks)
            converse(folk, who, other, count);
    }
}

void talk_in_passing(Folk& folk, PersonId who, PersonId other) {
    const World& world = folk.world;
    const Life& life = world.people.lives[who.index];
    const Life& theirs = world.people.lives[other.index];
    const bool is_passing = life.task.is_travelling || theirs.task.is_travelling;
    // Those who have settled together of their own accord have their talks anyway.
    if (!life.body || !theirs.body || !folk.has_own_life(who) ||
        (!is_passing && life.follows_own_mind() && theirs.follows_own_mind()) ||
        (!folk.has_own_life(other) && !folk.is_player(other)) ||
        glm::distance(world.crowd->location(life.body).position,
                      world.crowd->location(theirs.body).position) > folk.pack.talk.earshot_m)
        return;
    // A passer-by is within earshot for about this long.
    constexpr Tick passing_ticks = 3 * ticks_per_second;
    const Tick look = folk.pack.attention.period_ticks;
    const auto is_willing = [&](const Life& one) {
        return one.task.is_travelling || chance_during(folk, one.action()) > 0;
    };
    const float chance =
        is_passing ? folk.nature.talk_chances[travelling.index] * static_cast<float>(look) / passing_ticks
                   : has_turn(folk, who, look);
    if (!is_willing(life) || !is_willing(theirs) ||
        !folk.inside(who).random("passing", other.index).chance(chance))
        return;
    converse(folk, who, other);
    revise(folk.inside(who), Revision::company);
}

void talk_from_afar(Folk& folk, PersonId who) {
    const TalkSpec& talk = folk.pack.talk;
    const bool would_tell =
        talk.is_on && has_news(folk.inside(who), folk.world.rules.clock.minute_at(folk.world.now));
    if (!would_tell && talk.distant_meetings == 0)
        return;
    Recycled<Stay> stays;
    stays.reserve(folk.world.people.diaries[who.index].size());
    each_stay(folk, who, [&](const Stay& stay) { stays.push_back(stay); });
    const auto occasion_with = [&](PersonId other) {
        return other != who && folk.has_own_life(other) ? last_together(folk, stays, other) : std::nullopt;
    };
    const Recycled<PersonId> others = likely_company(folk, who);
    Random random = folk.inside(who).random("meeting");
    for (std::uint32_t i = 0; i < talk.distant_meetings; ++i)
        if (const std::optional<Occasion> occasion = occasion_with(others[random.below(others.size())])) {
            meet(folk.inside(who), occasion->hearer, occasion->place);
            meet(folk.inside(occasion->hearer), who, occasion->place);
        }
    for (std::size_t i = 0; would_tell && i < others.size(); ++i)
        if (const std::optional<Occasion> occasion = occasion_with(others[i]))
            speak(folk, who, *occasion);
}

bool tell(Folk& folk, PersonId teller, PersonId hearer, LoreId lore, std::uint8_t confidence) {
    const World& world = folk.world;
    const Occasion occasion =
        occasion_for(folk, hearer, world.places[object_near(world, hearer)].venue, world.now);
    const bool is_new = hear(folk, teller, occasion, {lore, confidence}, Source::told);
    be_overheard(folk, teller, occasion, {lore, confidence});
    return is_new;
}

void tell_story(Folk& folk, PersonId teller, PersonId hearer, Lore lore) {
    const bool is_lie = lore.is_false;
    Lorebook& book = folk.psyches.lore;
    const LoreId known = known_already(folk, std::array{teller, hearer}, lore);
    if (!lore.fact.place)
        lore.fact.place = folk.world.places[object_near(folk.world, teller)].venue;
    lore.liar = is_lie ? teller : PersonId();
    const LoreId id = known ? known : book.add(std::move(lore));
    if (known)
        book.hold(id);
    const bool had_part = book[id].fact.subject == teller || book[id].fact.actor == teller;
    take_in(folk, teller,
            {.lore = id,
             .learned = second_of(folk.world.now),
             .confidence = static_cast<std::uint8_t>(is_lie ? 0 : 100),
             .source = had_part ? Source::lived : Source::informed});
    tell(folk, teller, hearer, id, 100);
    book.release(id);
}

} // namespace kith::cognition
