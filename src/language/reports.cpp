#include "language/reports.hpp"

#include "cognition/reports.hpp"
#include "language/turn.hpp"

namespace kith::language {
namespace {

/// Of someone who may have gone.
std::optional<Named> party(const World& world, Handle handle) {
    const PersonId who = world.people.find(handle);
    return who ? std::optional(named(world, who)) : std::nullopt;
}

std::optional<std::string> name_of(const World& world, GoodId good) {
    return good ? std::optional(world.pack.goods[good.index].name.text) : std::nullopt;
}

struct SpokenReport {
    std::optional<Named> speaker;
    std::optional<Named> hearer;
    std::string text;
    Tick tick = 0;
};

void describe(Fields<SpokenReport>& fields) {
    fields.add("speaker", &SpokenReport::speaker, "Null if they have gone.");
    fields.add("hearer", &SpokenReport::hearer, "Likewise.");
    fields.add("text", &SpokenReport::text, "In the language of the time.");
    fields.add("tick", &SpokenReport::tick, "When.");
}

struct TieReport {
    std::optional<Named> person;
    std::optional<Named> player;
    bool is_talking = false;
    bool is_friend = false;
    bool is_companion = false;
    bool is_lover = false;
    std::string rank;
};

void describe(Fields<TieReport>& fields) {
    fields.add("person", &TieReport::person, "One of the two.");
    fields.add("player", &TieReport::player, "The other.");
    fields.add("talking", &TieReport::is_talking, "They are in conversation.");
    fields.add("friend", &TieReport::is_friend, "By the judgement `befriends`.");
    fields.add("companion", &TieReport::is_companion, "The person goes with the player.");
    fields.add("lover", &TieReport::is_lover, "They are courting.");
    fields.add("rank", &TieReport::rank, "The claim to authority that the person believes.");
}

struct ConversationsReport {
    std::vector<SpokenReport> lines;
    std::vector<TieReport> ties;
};

void describe(Fields<ConversationsReport>& fields) {
    fields.add("lines", &ConversationsReport::lines, "Oldest first, of the last 256 that anyone spoke.");
    fields.add("ties", &ConversationsReport::ties, "With each whom they have spoken with.");
}

Reply report_conversations(const Parlour& parlour, PersonId who) {
    const World& world = parlour.world;
    const Handle handle = world.people.handle_of(who);
    const std::vector<Talk>& talks = parlour.dealings.talks;
    ConversationsReport report;
    for (const Spoken& line : parlour.transcript)
        if (line.person == handle || line.player == handle)
            report.lines.push_back({party(world, line.is_players ? line.player : line.person),
                                    party(world, line.is_players ? line.person : line.player), line.text,
                                    line.tick});
    for (const Tie& tie : parlour.dealings.ties) {
        const PersonId person = world.people.find(tie.person);
        const PersonId player = world.people.find(tie.player);
        if ((tie.person == handle || tie.player == handle) && person && player)
            report.ties.push_back(
                {party(world, tie.person), party(world, tie.player),
                 std::count(talks.begin(), talks.end(), Parties(tie)) > 0,
                 parlour.folk.inside(person).weigh(
                     parlour.customs.judgements[static_cast<std::size_t>(Judgement::befriends)], player,
                     circumstances_of(parlour.folk.inside(person), player, tie)) > 0,
                 tie.is_companion, tie.is_lover, tie.rank});
    }
    return Reply::of(std::move(report));
}

struct PromiseReport {
    std::uint32_t promise = 0;
    std::optional<Named> by;
    std::optional<Named> to;
    std::string words;
    std::optional<std::string> good;
    Amount amount = 0;
    float hours_left = 0;
    std::string quest;
};

void describe(Fields<PromiseReport>& fields) {
    fields.add("promise", &PromiseReport::promise, "Its number, for `settle_promise`.");
    fields.add("by", &PromiseReport::by, "A player.");
    fields.add("to", &PromiseReport::to, "A person.");
    fields.add("words", &PromiseReport::words, "As they were spoken.");
    fields.add("good", &PromiseReport::good, "What is owed, if anything.");
    fields.add("amount", &PromiseReport::amount, "Of it.");
    fields.add("hours_left", &PromiseReport::hours_left, "To keep it in.");
    fields.add("quest", &PromiseReport::quest, "That it undertakes, if any.");
}

Reply report_promises(const Parlour& parlour) {
    const World& world = parlour.world;
    std::vector<PromiseReport> promises;
    promises.reserve(parlour.dealings.promises.size());
    for (const Promise& promise : parlour.dealings.promises)
        promises.push_back({promise.number, party(world, promise.player), party(world, promise.person),
                            promise.words, name_of(world, promise.good), promise.amount,
                            static_cast<float>(promise.due - parlour.minute()) / 60, promise.quest});
    return Reply::of(Table<std::vector<PromiseReport>>{{{"promises"}, std::move(promises)}});
}

struct QuestReport {
    std::string name;
    std::optional<Named> giver;
    std::string task;
    Amount reward = 0;
    Stage stage = Stage::open;
};

void describe(Fields<QuestReport>& fields) {
    fields.add("name", &QuestReport::name, "Its author's.");
    fields.add("giver", &QuestReport::giver, "Null if they have gone since it was done.");
    fields.add("task", &QuestReport::task, "In words.");
    fields.add("reward", &QuestReport::reward, "In money.");
    fields.add("stage", &QuestReport::stage, "One that is failed is open again.");
}

Reply report_quests(const Parlour& parlour) {
    std::vector<QuestReport> quests;
    quests.reserve(parlour.dealings.quests.size());
    for (const Quest& quest : parlour.dealings.quests)
        if (!parlour.has_lapsed(quest))
            quests.push_back(
                {quest.name, party(parlour.world, quest.giver), quest.task, quest.reward, quest.stage});
    return Reply::of(Table<std::vector<QuestReport>>{{{"quests"}, std::move(quests)}});
}

} // namespace

std::vector<QueryPath> conversation_queries(const Parlour& parlour) {
    return {about_someone(
                parlour.folk, "people/{person}/conversations",
                "What a player or a person has lately said and been told, and how they stand.",
                [&parlour](const Inside& self, auto) { return report_conversations(parlour, self.who); }),
            {"promises", "Those that players have yet to keep.",
             [&parlour](auto) { return report_promises(parlour); }},
            {"quests", "Each, and how far it has got.", [&parlour](auto) { return report_quests(parlour); }}};
}

} // namespace kith::language
