#include "faults/invariants.hpp"

#include "world/life/tickets.hpp"

#include <algorithm>
#include <map>

namespace kith::test {
namespace {

constexpr Invariant ledger_balances{"the ledger balances"};
constexpr Invariant slots_are_reserved{"every slot in use is reserved for its user"};
constexpr Invariant enters_have_exits{"every enter has one exit"};
constexpr Invariant beliefs_have_sources{"every belief has a source"};

/// `keys` are the board's signatures. A board without the key counts nothing.
int count_on(const agents::Board& board, const std::vector<std::string>& keys, std::string_view name) {
    std::size_t cell = 0;
    for (const std::string& key : keys) {
        if (key == fmt::format("float {} ", name))
            return static_cast<int>(board.numbers[cell]);
        cell += !key.starts_with('@');
    }
    return 0;
}

int count_of_teams(const agents::Cast& cast, std::string_view name) {
    int count = 0;
    for (const agents::Band& band : cast.bands)
        for (const agents::Team& team : band.teams)
            count += count_on(team.board, band.keys, name);
    return count;
}

void check_states(const agents::Cast& cast) {
    int inside = 0;
    for (const agents::Troop& troop : cast.troops)
        for (const std::vector<agents::Agent>* list : {&troop.awake, &troop.dormant})
            for (const agents::Agent& agent : *list) {
                const int depth = count_on(agent.board, troop.keys, "depth");
                enters_have_exits.demand(depth == 0 || (depth == 1 && list == &troop.awake),
                                         "person {} has entered {} more states than they have left",
                                         agent.who.index, depth);
                inside += depth;
            }
    const int unended = count_of_teams(cast, "group.inside");
    enters_have_exits.demand(unended == inside, "{} states have not been left, and {} are running", unended,
                             inside);
}

class Sources {
public:
    Sources(const World& world, const psyche::Lorebook& book) : world_(world), book_(book) {}

    void check(PersonId who, const psyche::Memory& memory) const {
        using enum psyche::Source;
        const std::string_view source = choices_of(memory.source)[static_cast<std::size_t>(memory.source)];
        const bool is_hearsay =
            memory.source == told || memory.source == overheard || memory.source == shared;
        check_lore(who, memory.lore);
        beliefs_have_sources.demand(is_hearsay == static_cast<bool>(memory.teller) && memory.teller != who,
                                    "person {} has a memory that is '{}', whose teller is {}", who.index,
                                    source, static_cast<int>(memory.teller.index));
        beliefs_have_sources.demand(is_named(memory.teller), "whoever told person {} has been forgotten",
                                    who.index);
        beliefs_have_sources.demand(memory.learned <= psyche::second_of(world_.now),
                                    "person {} has learned something in the future", who.index);
        const Fact& fact = book_[memory.lore].fact;
        beliefs_have_sources.demand(memory.source != lived || fact.subject == who || fact.actor == who,
                                    "person {} has lived through lore {}, and had no part in it", who.index,
                                    memory.lore.index);
    }

private:
    /// A row that is vacant may be given to a stranger.
    bool is_named(PersonId who) const { return std::ranges::count(world_.people.vacant, who) == 0; }

    /// Down to what was perceived or given.
    void check_lore(PersonId who, psyche::LoreId id) const {
        const psyche::Lore& lore = book_[id];
        beliefs_have_sources.demand(book_.is_held(id) && (lore.fact.kind || lore.fact.subject),
                                    "person {} goes by lore {}, which is gone", who.index, id.index);
        beliefs_have_sources.demand(is_named(lore.fact.subject) && is_named(lore.fact.actor),
                                    "lore {} tells of someone who has been forgotten", id.index);
        beliefs_have_sources.demand(lore.level == 0 || !lore.evidence.empty(),
                                    "person {} has concluded lore {} from no evidence", who.index, id.index);
        for (const psyche::LoreId cited : lore.evidence) {
            beliefs_have_sources.demand(book_[cited].level < lore.level, "lore {} rests on itself", id.index);
            check_lore(who, cited);
        }
        if (lore.origin)
            check_lore(who, lore.origin);
    }

    const World& world_;
    const psyche::Lorebook& book_;
};

} // namespace

Register::Register(const World& world) : open_(open_in(world)) {}

std::set<Register::Entry> Register::open_in(const World& world) {
    std::set<Entry> open;
    for (PersonId who(0); who.index < world.people.size(); ++who.index) {
        const Life& life = world.people.lives[who.index];
        if (life.is_present())
            open.emplace("person", world.people.handle_of(who));
        if (life.body)
            open.emplace("body", world.people.handle_of(who));
        if (life.task.ticket != 0)
            open.emplace("ticket", ticket_id(who, life.task));
    }
    return open;
}

void Register::enter(const Entry& entry) {
    enters_have_exits.demand(open_.insert(entry).second, "{} {} began twice", entry.first, entry.second);
}

void Register::exit(const Entry& entry) {
    enters_have_exits.demand(open_.erase(entry) == 1, "{} {} ended when it was not open", entry.first,
                             entry.second);
    ++exits_;
}

void Register::note_answer(std::uint64_t ticket) {
    exit({"ticket", ticket});
}

void Register::note(const Event& event) {
    switch (event.kind) {
    case Event::Kind::spawned: return enter({"person", event.person});
    case Event::Kind::removed: return exit({"person", event.person});
    case Event::Kind::body_added: return enter({"body", event.person});
    case Event::Kind::body_removed: return exit({"body", event.person});
    case Event::Kind::ticket_opened: return enter({"ticket", event.number});
    case Event::Kind::ticket_cancelled:
    case Event::Kind::ticket_timed_out: return exit({"ticket", event.number});
    default: return;
    }
}

void Register::compare_with(const World& world) const {
    const std::set<Entry> truth = open_in(world);
    if (truth == open_)
        return;
    for (const Entry& entry : open_)
        enters_have_exits.demand(truth.contains(entry), "{} {} ended untold", entry.first, entry.second);
    for (const Entry& entry : truth)
        enters_have_exits.demand(open_.contains(entry), "{} {} began untold", entry.first, entry.second);
}

void check_that_the_ledger_balances(const World& world) {
    ledger_balances.demand(world.ledger.is_balanced(),
                           "a good does not sum to nothing, or someone is in debt");
    for (const std::vector<PersonId>* gone : {&world.people.departed, &world.people.vacant})
        for (const PersonId who : *gone)
            for (GoodId good(0); good.index < world.pack.goods.size(); ++good.index)
                ledger_balances.demand(world.ledger.balance({Account::Holder::person, who.index}, good) == 0,
                                       "person {} has gone, and still holds {}", who.index,
                                       world.pack.goods[good.index].name.text);
}

void check_that_every_slot_in_use_is_reserved_for_its_user(const World& world) {
    const Places& places = world.places;
    std::set<SlotId> posts;
    for (PersonId who(0); who.index < world.people.size(); ++who.index) {
        if (const Person& person = world.people.persons[who.index]; person.post)
            slots_are_reserved.demand(posts.insert(person.post_slot).second, "person {} has another's post",
                                      who.index);
        const Life& life = world.people.lives[who.index];
        const Task& task = life.task;
        if (!task.slot || life.tier == itinerary_tier) // An itinerary reserves nothing.
            continue;
        const Reservation& slot = places.slots[task.slot.index];
        slots_are_reserved.demand(slot.holder == who && slot.expires >= world.now,
                                  "person {} is using slot {}, which person {} has until tick {}", who.index,
                                  task.slot.index, static_cast<int>(slot.holder.index), slot.expires);
        const Object& object = places[task.object];
        slots_are_reserved.demand(task.slot.index - object.first_slot.index < object.slot_count,
                                  "person {} has slot {}, which is not of their object", who.index,
                                  task.slot.index);
    }
    // Whoever leaves a slot keeps it for two of their decisions.
    const Tick grace =
        2 * std::max<Tick>(std::ranges::max(world.pack.tiers.decision_ticks), ticks_per_second);
    for (SlotId id(0); id.index < places.slots.size(); ++id.index)
        if (const Reservation& slot = places.slots[id.index]; slot.expires > world.now + grace) {
            const Life& life = world.people.lives[slot.holder.index];
            slots_are_reserved.demand(
                life.task.slot == id && life.tier != itinerary_tier,
                "slot {} is kept until tick {} for person {} at tier {}, who has left it", id.index,
                slot.expires, slot.holder.index, life.tier);
        }
}

void check_that_every_enter_has_one_exit(Simulation& simulation, Register& seen) {
    News& news = simulation.news();
    enters_have_exits.demand(news.lost == 0, "{} events were lost", news.lost);
    for (const Event& event : std::exchange(news.events, {}))
        seen.note(event);
    seen.compare_with(simulation.world());
    check_states(table_of<agents::Cast>(simulation));
}

void check_that_every_belief_has_a_source(const World& world, const psyche::Psyches& psyches) {
    const Sources sources(world, psyches.lore);
    for (PersonId who(0); who.index < psyches.rows.size(); ++who.index)
        for (const psyche::Memory& memory : psyches.rows[who.index].memories)
            sources.check(who, memory);
}

std::uint64_t states_entered(const agents::Cast& cast) {
    return count_of_teams(cast, "group.entered");
}

} // namespace kith::test
