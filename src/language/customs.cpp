#include "language/customs.hpp"

#include "language/line_keys.hpp"

#include <fmt/core.h>

namespace kith::language {
namespace {

static_assert(choices_of(Circumstance()).size() <= most_circumstances);

void compile_wares(Customs& customs, const ConversationSpec& spec, const WorldPack& pack,
                   const Vocabulary& vocabulary) {
    for (const Entry<WareSpec>& entry : spec.wares) {
        Ware ware{vocabulary.find<GoodId>(entry.name, pack.goods, "goods", "there is no good"), &entry};
        for (const Text& name : entry.value.sold_by)
            if (const auto job = vocabulary.find<JobId>(name, pack.jobs, "jobs", "there is no job"))
                ware.sold_by.push_back(job);
        if (!entry.value.stocked_from.empty())
            if (const auto source = vocabulary.find(entry.value.stocked_from, source_names(pack),
                                                    "ledger.sources", "there is no source"))
                ware.stocked_from = {Account::Holder::source, static_cast<std::uint32_t>(*source)};
        vocabulary.phrase("wares." + entry.name.text, entry.value.text, {"count"});
        if (ware.good)
            customs.wares.push_back(std::move(ware));
    }
    if (spec.money.empty())
        return;
    if (vocabulary.find(spec.money, names_of(spec.wares), "conversation.wares",
                        "the money is the unknown ware"))
        for (const Ware& ware : customs.wares)
            if (ware.entry->name == spec.money.text)
                customs.money = ware.good;
}

void compile_judgements(Customs& customs, const ConversationSpec& spec, const Nature& nature,
                        const Vocabulary& vocabulary) {
    Symbols symbols = nature.symbols;
    for (std::uint8_t index = 0; const std::string_view name : choices_of(Circumstance()))
        symbols.push_back({fmt::format("talk.{}", name), Circumstance{index++} < Circumstance::rank
                                                             ? ValueType::number
                                                             : ValueType::truth});
    for (const auto& [name, source] : spec.judgements)
        if (const auto index = vocabulary.find(name, choices_of(Judgement()), "", "there is no judgement"))
            customs.judgements[*index] = compile_formula(source, symbols, nature, vocabulary);
    for (const auto& [name, source] : spec.manners)
        customs.manners.push_back(compile_formula(source, symbols, nature, vocabulary));
}

void compile_cues(Customs& customs, const ConversationSpec& spec, const WorldPack& pack,
                  const Vocabulary& vocabulary) {
    Diagnostics& diagnostics = vocabulary.diagnostics();
    for (const auto& [name, cue] : spec.cues) {
        Patterns says(cue.says, diagnostics);
        const auto ahead_of = vocabulary.find(cue.before, names_of(spec.cues), "conversation.cues",
                                              "a cue goes before the unknown cue");
        const auto place = std::ranges::find(customs.cues, ahead_of ? &spec.cues[*ahead_of].value : nullptr,
                                             &CompiledCue::spec);
        if ((cue.fact.empty() ||
             vocabulary.find<FactKindId>(cue.fact, pack.facts, "facts", "a cue tells of the unknown fact")) &&
            (cue.action.empty() || vocabulary.find<ActionId>(cue.action, pack.actions, "actions",
                                                             "a cue asks for the unknown action")))
            customs.cues.insert(place, {&cue, std::move(says)});
    }
    std::vector<Text> forbidden;
    for (const auto& [name, patterns] : spec.forbidden)
        forbidden.insert(forbidden.end(), patterns.begin(), patterns.end());
    customs.forbidden = {forbidden, diagnostics};
    customs.priced = {spec.words.priced, diagnostics};
    customs.quoted = {spec.words.quoted, diagnostics};
    customs.reason = {spec.words.reason, diagnostics};
    customs.rank = {spec.words.rank, diagnostics};
    customs.at_hour = {spec.words.at_hour, diagnostics};
    customs.afternoon = {spec.words.afternoon, diagnostics};
    for (const auto& [name, span] : spec.words.spans)
        customs.spans.emplace_back(span.says, diagnostics);
}

void list_lines(const ConversationSpec& spec, const Vocabulary& vocabulary) {
    for (const auto& [name, text] : spec.lines)
        if (vocabulary.find(name, line_keys, "", "there is no line"))
            vocabulary.phrase("conversation." + name.text, text,
                              {"person", "player", "manner", "other", "place", "goods", "price", "detail",
                               "count", "time", "kind"});
    const bool has_urging = std::ranges::any_of(spec.cues, [](const Entry<CueSpec>& cue) {
        return cue.value.act == Act::request && !cue.value.fact.empty();
    });
    for (const std::string_view key : line_keys)
        if (!spec.lines.empty() && lookup(spec.lines, key) == nullptr && (has_urging || key != "will_think"))
            vocabulary.diagnostics().warning(spec.where, fmt::format("the line '{}' is missing", key),
                                             "add it to 'lines', or people will say nothing there");
}

} // namespace

const Ware* Customs::ware_of(GoodId good) const {
    const auto found = std::ranges::find(wares, good, &Ware::good);
    return found != wares.end() ? &*found : nullptr;
}

Customs compile_customs(const ConversationSpec& spec, const Folk& folk, const Vocabulary& vocabulary) {
    const WorldPack& pack = folk.world.pack;
    Customs customs;
    compile_wares(customs, spec, pack, vocabulary);
    compile_judgements(customs, spec, folk.nature, vocabulary);
    compile_cues(customs, spec, pack, vocabulary);
    list_lines(spec, vocabulary);
    const auto action = [&](const Text& name) {
        return name.empty() ? ActionId()
                            : vocabulary.find<ActionId>(name, pack.actions, "actions", "there is no action");
    };
    customs.listening = action(spec.listening);
    customs.following = action(spec.following);
    customs.fleeing = action(spec.fleeing);
    const std::vector<std::string_view> facts = names_of(pack.facts);
    for (std::size_t i = 0; i < customs.deeds.size(); ++i)
        if (const auto found = std::ranges::find(facts, choices_of(Deed())[i]); found != facts.end())
            customs.deeds[i] = FactKindId(found - facts.begin());
    return customs;
}

} // namespace kith::language
