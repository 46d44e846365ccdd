#include "language/promises.hpp"

#include "cognition/minding.hpp"
#include "content/words.hpp"
#include "language/recalling.hpp"
#include "mind/psyche/memories.hpp"
#include "world/life/acting.hpp"
#include "world/life/whereabouts.hpp"
#include "world/lookup.hpp"

#include <fmt/core.h>

namespace kith::language {
namespace {

bool open_promise(Turn& turn, Promise promise, float hours) {
    constexpr std::ptrdiff_t most_to_one = 8;
    Dealings& dealings = turn.parlour.dealings;
    const bool is_full = dealings.promises.size() >= turn.parlour.spec().most_promises;
    if (is_full)
        turn.world.news.warn("so many promises are open that people take no more; raise "
                             "'conversation.most_promises'");
    if (is_full ||
        std::count(dealings.promises.begin(), dealings.promises.end(), turn.parties) >= most_to_one) {
        turn.respond(Response::refuse, "too_many_promises");
        return false;
    }
    promise.number = ++dealings.promised;
    promise.due = turn.parlour.minute() + std::max<Minute>(std::lround(hours * 60), 1);
    dealings.promises.push_back(promise);
    turn.record(Deed::promised, turn.player, promise.words);
    return true;
}

Promise withdraw(Parlour& parlour, std::uint32_t number, Stage quest_becomes) {
    std::vector<Promise>& promises = parlour.dealings.promises;
    const auto found = std::ranges::find(promises, number, &Promise::number);
    Promise promise = std::move(*found);
    promises.erase(found);
    if (Quest* quest = parlour.quest_named(promise.quest))
        quest->stage = quest_becomes;
    return promise;
}

void keep_promise(Turn& turn, std::uint32_t number) {
    const Promise promise = withdraw(turn.parlour, number, Stage::done);
    const Quest* quest = turn.parlour.quest_named(promise.quest);
    // Little promises, made only to be kept, earn no more than presents do.
    if (quest != nullptr || !std::exchange(turn.tie.was_given_today, true))
        turn.record(Deed::kept_a_promise, turn.player, promise.words);
    turn.speak(quest != nullptr ? LineKey("quest_done") : LineKey("promise_kept"));
    const GoodId money = turn.customs.money;
    if (quest == nullptr || !money)
        return;
    rouse(turn.world, turn.person, turn.folk.outbox);
    const Account purse = purse_of(turn.person);
    const Amount paid = std::min(quest->reward, turn.world.ledger.balance(purse, money));
    if (paid > 0 && strike(turn.world, std::array{Transfer{money, paid, purse, purse_of(turn.player)}}))
        turn.speak("quest_paid", {turn.price(paid), {"kind", paid < quest->reward ? "short" : "full"}});
}

void break_promise(Turn& turn, std::uint32_t number) {
    turn.record(Deed::broke_a_promise, turn.player, withdraw(turn.parlour, number, Stage::open).words);
}

struct SettlePromise {
    std::optional<std::uint32_t> promise;
    std::optional<std::string> quest;
    bool is_kept = true;
};

void describe(Fields<SettlePromise>& fields) {
    fields.add("promise", &SettlePromise::promise, "Its number, from the query `promises`.");
    fields.add("quest", &SettlePromise::quest, "Or the name of a quest that has been taken.");
    fields.add("kept", &SettlePromise::is_kept, "Otherwise it is broken.");
}

Reply settle_promise(Parlour& parlour, const SettlePromise& command) {
    if (command.promise.has_value() == command.quest.has_value())
        return {Outcome::malformed, "it is not clear which is meant; give either 'promise' or 'quest'"};
    const std::vector<Promise>& promises = parlour.dealings.promises;
    const auto promise = std::ranges::find_if(promises, [&](const Promise& one) {
        return one.number == command.promise || (!one.quest.empty() && one.quest == command.quest);
    });
    if (promise == promises.end())
        return {Outcome::not_found, "no such promise is open; the query 'promises' lists those that are"};
    const PersonId person = parlour.present(promise->person);
    const PersonId player = parlour.present(promise->player);
    if (!person || !player)
        return {Outcome::refused, "one of its two parties is not in the world; wait for the player to join"};
    Turn turn(parlour, person, player);
    (command.is_kept ? keep_promise : break_promise)(turn, promise->number);
    parlour.transcribe(turn.parties, false, turn.answer.speech);
    return Reply::of(Table<std::string>{{{"speech"}, turn.answer.speech}});
}

} // namespace

void take_promise(Turn& turn, const Heard& heard) {
    const Speech& speech = heard.speech;
    if (!heard.talk.quest.empty())
        return undertake_quest(turn, heard.talk);
    const auto [ware, amount] = goods_in(turn, heard);
    Promise promise{turn.parties};
    promise.words = speech.detail;
    promise.good = ware != nullptr ? ware->good : GoodId();
    promise.amount = ware != nullptr ? std::max<Amount>(amount.value_or(1), 1) : 0;
    promise.is_to_return = ware == nullptr && speech.about == Matter::coming;
    // To say it again is not to owe it twice.
    if (Promise* owed = ware != nullptr ? promise_of(turn, ware->good) : nullptr) {
        owed->amount = owed->quest.empty() ? std::max(owed->amount, promise.amount) : owed->amount;
        return turn.speak("promise_noted");
    }
    if (open_promise(turn, promise, speech.hours.value_or(turn.parlour.spec().promise_hours)))
        turn.speak("promise_noted");
}

Promise* promise_of(const Turn& turn, GoodId good) {
    for (Promise& promise : turn.parlour.dealings.promises)
        if (promise == turn.parties && promise.good && (!good || promise.good == good))
            return &promise;
    return nullptr;
}

bool deliver(Turn& turn, const Ware& ware, Amount amount) {
    Promise* promise = promise_of(turn, ware.good);
    if (promise == nullptr)
        return false;
    for (; promise != nullptr && amount > 0; promise = promise_of(turn, ware.good)) {
        const Amount counted = std::min(amount, promise->amount);
        amount -= counted;
        promise->amount -= counted;
        if (promise->amount > 0)
            turn.speak("still_owed", {turn.goods(ware, promise->amount)});
        else
            keep_promise(turn, promise->number);
    }
    return true;
}

void follow_up(Turn& turn, bool is_greeting) {
    for (const Promise& promise : std::vector(turn.parlour.dealings.promises)) {
        if (promise != turn.parties)
            continue;
        if (promise.is_to_return)
            keep_promise(turn, promise.number);
        else if (std::exchange(is_greeting, false))
            turn.speak(promise.quest.empty() ? LineKey("promise_reminder") : LineKey("quest_reminder"),
                       {{"detail", promise.words}});
    }
}

void call_in_promises(Parlour& parlour) {
    std::vector<Promise>& promises = parlour.dealings.promises;
    for (std::size_t i = promises.size(); i-- > 0;) {
        const Promise& promise = promises[i];
        const PersonId person = parlour.present(promise.person);
        const PersonId player = parlour.present(promise.player);
        const bool is_void = !person || !parlour.world.people.find(promise.player);
        if (!is_void && promise.due > parlour.minute())
            continue;
        // Time stands still for a player who has left, so nothing is held against them.
        if (person && player && (promise.good || promise.is_to_return || !promise.quest.empty())) {
            Turn turn(parlour, person, player);
            const bool is_back = promise.is_to_return && parlour.talk_between(turn.parties) != nullptr;
            (is_back ? keep_promise : break_promise)(turn, promise.number);
        } else {
            withdraw(parlour, promise.number, Stage::open);
        }
    }
}

bool offer_quest(Turn& turn, Talk& talk) {
    for (const Quest& quest : turn.parlour.dealings.quests) {
        if (quest.giver != turn.parties.person || quest.stage != Stage::open)
            continue;
        talk.quest = quest.name;
        talk.bargain.reset();
        turn.respond(Response::offer_quest, quest.reward > 0 ? LineKey("quest_reward") : LineKey("quest"),
                     {{"detail", quest.task}, turn.price(quest.reward)});
        return true;
    }
    return false;
}

void offer_work(Turn& turn, Talk& talk) {
    if (offer_quest(turn, talk))
        return;
    for (const Promise& promise : turn.parlour.dealings.promises)
        if (promise == turn.parties && !promise.quest.empty())
            return turn.speak("quest_reminder", {{"detail", promise.words}});
    const FactKindId kind = turn.customs[Deed::wants_help];
    if (const std::optional<Memory> word = best_memory(turn, [&](const Memory&, const Lore& lore) {
            return kind && lore.fact.kind == kind && lore.fact.subject != turn.person;
        }))
        return disclose(turn, *word);
    turn.respond(Response::none, "no_work");
}

void undertake_quest(Turn& turn, Talk& talk) {
    Quest* quest = turn.parlour.quest_named(std::exchange(talk.quest, {}));
    if (quest == nullptr || quest->stage != Stage::open)
        return turn.speak("no_work");
    Promise promise{turn.parties};
    promise.words = quest->task;
    promise.good = quest->good;
    promise.amount = quest->good ? quest->amount : 0;
    promise.quest = quest->name;
    if (!open_promise(turn, promise, quest->hours))
        return;
    quest->stage = Stage::taken;
    // They stop spreading the word, though those who have heard it cannot know.
    forget_if(turn.self, [&](const Memory& memory) {
        const Fact& fact = turn.self.all.lore[memory.lore].fact;
        return fact.kind == turn.customs[Deed::wants_help] && fact.subject == turn.person &&
               fact.detail == quest->task;
    });
    turn.speak("quest_taken");
}

Reply add_quest(Parlour& parlour, const AddQuest& command) {
    constexpr std::size_t most_quests = 4096;
    World& world = parlour.world;
    std::vector<Quest>& quests = parlour.dealings.quests;
    Lookup find(world);
    const PersonId giver = find.person(command.giver);
    if (command.good)
        find.among(*command.good, names_of(parlour.spec().wares), "ware");
    const GoodId good = command.good ? find.entry<GoodId>(*command.good, world.pack.goods, "good") : GoodId();
    if (giver && parlour.folk.is_player(giver))
        find.fail(Outcome::refused, "a player cannot give a quest; name someone else");
    if (command.name.empty() || command.task.empty() ||
        std::max(command.name.size(), command.task.size()) > longest_line)
        find.fail(
            Outcome::malformed,
            fmt::format("the quest's name or task is empty or too long; give up to {} bytes", longest_line));
    const Quest* namesake = parlour.quest_named(command.name);
    if (namesake != nullptr && namesake->stage != Stage::done && !parlour.has_lapsed(*namesake))
        find.fail(Outcome::refused, fmt::format("the quest {} is not done yet; give this one another name",
                                                in_quotes(command.name)));
    const auto gives_way = [&](const Quest& quest) {
        return quest.name == command.name || parlour.has_lapsed(quest);
    };
    if (quests.size() >= most_quests && std::ranges::none_of(quests, gives_way))
        find.fail(Outcome::refused,
                  fmt::format("there are already {} quests; use the name of one that is done", most_quests));
    if (find.failure())
        return *find.failure();

    std::erase_if(quests, gives_way);
    quests.push_back({command.name, world.people.handle_of(giver), command.task, good, command.amount,
                      command.reward, command.hours});
    if (const FactKindId kind = parlour.customs[Deed::wants_help]) {
        Lorebook& book = parlour.folk.psyches.lore;
        const LoreId lore = book.add(
            {{kind, world.now, giver, {}, world.places[object_near(world, giver)].venue, command.task}});
        take_in(parlour.folk, giver,
                {.lore = lore, .learned = second_of(world.now), .source = Source::informed});
        book.release(lore);
    }
    return {};
}

CommandType settle_promise_command(Parlour& parlour) {
    return command_type<SettlePromise>(
        "settle_promise", "Says that a player has kept a promise or done a quest, or has not.",
        [&parlour](const SettlePromise& command) { return settle_promise(parlour, command); });
}

} // namespace kith::language
