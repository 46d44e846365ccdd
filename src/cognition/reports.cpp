#include "cognition/reports.hpp"

#include "world/lookup.hpp"
#include "world/state/wording.hpp"

namespace kith::cognition {

void describe(Fields<Named>& fields) {
    fields.add("id", &Named::id, "A person's.");
    fields.add("name", &Named::name, "Theirs.");
}

void describe(Fields<Citation>& fields) {
    fields.add("fact", &Citation::fact, "Its number among what is remembered, for `rumours/{fact}`.");
    fields.add("text", &Citation::text, "It in words.");
    fields.add("time", &Citation::time, "When it happened.");
    fields.add("evidence", &Citation::evidence, "What it rests on in turn.");
}

void list_phrases(const Vocabulary& vocabulary) {
    const std::vector<std::pair<const char*, const char*>> lines{
        {"time", "day {count}, {time}"},
        {"question.person", "What do I make of {other}?"},
        {"question.anyone", "What are people like?"},
        {"plan.week", "{count, plural, one {Once} =2 {Twice} other {# times}} this week: {action}"},
        {"plan.today", "Today: {action}"},
        {"plan.appointment", "At {place} from {time}"},
        {"revision.surprise", "Something unexpected happened."},
        {"revision.need", "A need could not wait."},
        {"revision.company", "There was a chance to talk with someone."},
        {"revision.appointment", "{person} made an appointment."},
        {"revision.blocked", "{person} gave up on a goal."},
        {"kin.partner", "{other, gender, female {wife} male {husband} other {partner}}"},
        {"kin.child", "{other, gender, female {daughter} male {son} other {child}}"},
        {"kin.parent", "{other, gender, female {mother} male {father} other {parent}}"},
        {"kin.grandchild", "{other, gender, female {granddaughter} male {grandson} other {grandchild}}"},
        {"kin.grandparent", "{other, gender, female {grandmother} male {grandfather} other {grandparent}}"},
        {"kin.sibling", "{other, gender, female {sister} male {brother} other {sibling}}"},
        {"kin.housemate", "housemate"},
    };
    for (const auto& [key, pattern] : lines)
        vocabulary.phrase(key, {pattern}, {"person", "other", "count", "time", "action", "place"});
}

Named named(const World& world, PersonId who) {
    return {world.people.handle_of(who), world.people.names[who.index]};
}

std::string text_of(const Folk& folk, LoreId id) {
    const Lore& lore = folk.psyches.lore[id];
    return lore.fact.kind ? word(folk.world, lore.fact, "text",
                                 lore.to > 0 ? std::optional<Minute>(lore.from) : std::nullopt)
                          : lore.fact.detail;
}

std::string when(const World& world, Tick tick) {
    const Minute minute = std::max<Minute>(world.rules.clock.minute_at(tick), 0);
    return say(world, "time",
               {blank_for("count", Clock::day_of(minute) + 1), {"time", Clock::time_of_day(minute)}});
}

Citation cite(const Folk& folk, LoreId id) {
    constexpr int deepest = 4;
    const std::function<Citation(LoreId, int)> cited = [&](LoreId own, int depth) {
        const Lore& lore = folk.psyches.lore[own];
        Citation citation{own.index, text_of(folk, own), when(folk.world, lore.fact.tick)};
        // What has no kind left is of one that the pack has removed.
        for (std::size_t i = 0; depth < deepest && i < lore.evidence.size(); ++i)
            if (folk.psyches.lore[lore.evidence[i]].fact.kind)
                citation.evidence.push_back(cited(lore.evidence[i], depth + 1));
        return citation;
    };
    return cited(id, 0);
}

QueryPath about_someone(const Folk& folk, std::string_view path, std::string_view doc,
                        std::function<Reply(const Inside&, std::span<const std::string>)> answer) {
    return {path, doc, [&folk, answer = std::move(answer)](std::span<const std::string> arguments) {
                Lookup find(folk.world);
                const PersonId who = find.anyone(arguments[0]);
                return find.failure() ? *find.failure() : answer(folk.inside(who), arguments.subspan(1));
            }};
}

} // namespace kith::cognition
