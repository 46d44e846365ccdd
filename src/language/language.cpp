#include "language/language.hpp"

#include "cognition/authored.hpp"
#include "language/attending.hpp"
#include "language/companions.hpp"
#include "language/promises.hpp"
#include "language/reports.hpp"
#include "language/saying.hpp"
#include "world/view/restoring.hpp"

namespace kith::language {
namespace {

constexpr Tick between_looks = ticks_per_second / 2;

Tick next_attention(const Parlour& parlour) {
    const Dealings& dealings = parlour.dealings;
    const Tick now = parlour.world.now;
    const bool is_idle =
        dealings.talks.empty() && dealings.promises.empty() &&
        std::ranges::none_of(dealings.ties, [](const Tie& tie) { return tie.is_companion || tie.is_lover; });
    return is_idle ? never : now + between_looks - now % between_looks;
}

/// Drops what named a good that the pack has lost, or no longer trades in.
void refit(Parlour& parlour, const Restoring& restoring) {
    Dealings& dealings = parlour.dealings;
    const auto is_lost = [&](const GoodId& good) {
        return restoring.was_lost(good) || (good && parlour.customs.ware_of(good) == nullptr);
    };
    for (Talk& talk : dealings.talks)
        if (talk.bargain && is_lost(talk.bargain->good))
            talk.bargain.reset();
    std::erase_if(dealings.promises, [&](const Promise& promise) { return is_lost(promise.good); });
    std::erase_if(dealings.quests, [&](const Quest& quest) { return is_lost(quest.good); });
    const People& people = parlour.world.people;
    const auto is_sound = [&](const Parties& parties) {
        return parties.person != parties.player || !people.find(parties.person);
    };
    require(std::ranges::all_of(dealings.talks, is_sound) && std::ranges::all_of(dealings.ties, is_sound) &&
                std::ranges::all_of(dealings.promises, is_sound),
            "someone is dealing with themselves");
}

} // namespace
} // namespace kith::language

namespace kith {

Language::Language(cognition::Folk& folk, std::function<bool()> has_minds)
    : parlour_(std::make_unique<language::Parlour>(folk)), has_minds_(std::move(has_minds)) {}

Language::~Language() = default;

void Language::found(Diagnostics& diagnostics) {
    for (const auto& [name, quest] : parlour_->pack.quests)
        cognition::report(add_quest(*parlour_, {quest, name.text}), name.where, diagnostics);
}

Module Language::module() {
    using namespace language;
    Parlour& parlour = *parlour_;
    std::vector<CommandType> commands{
        command_type<Say>(
            "say",
            "Has a player say something to someone. The receipt has their `speech`, `emotion` and "
            "`action`.",
            [&parlour](const Say& line) { return hear_line(parlour, line); }),
        command_type<AddQuest>("add_quest", "Gives someone a quest to offer. Word of it gets round.",
                               [&parlour](const AddQuest& quest) { return add_quest(parlour, quest); }),
        settle_promise_command(parlour)};
    commands.front().journaled = Journaled::as_completed;
    for (CommandType& command : commands)
        command.apply = [this, apply = std::move(command.apply)](const void* fields) {
            return has_minds_()
                       ? apply(fields)
                       : Reply{Outcome::refused, "the module 'cognition' is off; switch it on first"};
        };
    const auto attend = [this](const Jobs&) {
        if (parlour_->world.now % between_looks != 0 || !has_minds_())
            return;
        attend_to_talks(*parlour_);
        attend_to_companions(*parlour_);
        call_in_promises(*parlour_);
    };
    const auto tables = [&parlour] {
        StateTable transcript = StateTable::of("transcript", parlour.transcript);
        transcript.is_hashed = false;
        return std::vector{StateTable::of("dealings", parlour.dealings), transcript};
    };
    return {
        .key = "language",
        .is_optional = true,
        .sections = sections_of(parlour.pack),
        .compile =
            [&parlour](const Vocabulary& vocabulary) {
                parlour.customs = compile_customs(parlour.spec(), parlour.folk, vocabulary);
            },
        .tables = tables,
        .restore = [&parlour](const Restoring& restoring) { refit(parlour, restoring); },
        .next_due = [&parlour] { return next_attention(parlour); },
        .phases = {{Phase::remember, attend}},
        .commands = std::move(commands),
        .queries = conversation_queries(parlour),
    };
}

} // namespace kith
