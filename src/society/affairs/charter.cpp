#include "society/affairs/charter.hpp"

#include "society/affairs/compiler.hpp"
#include "society/affairs/weighing.hpp"

#include <fmt/core.h>

namespace kith::society {
namespace {

void list_symbols(const Compiler& compiler) {
    Charter& charter = compiler.charter;
    Symbols& symbols = charter.symbols = compiler.folk.nature.symbols;
    const auto begin_run = [&] { return static_cast<SlotIndex>(symbols.size()); };
    const auto add = [&](std::string_view prefix, const auto& names, ValueType type) {
        for (const auto& name : names)
            symbols.push_back({fmt::format("{}.{}", prefix, name), type});
    };
    charter.first_reading = begin_run();
    constexpr auto genders = choices_of(Gender());
    for (const Reading& reading : readings()) {
        symbols.push_back({std::string(reading.name), reading.type});
        if (reading.type == ValueType::choice)
            symbols.back().choices.assign(genders.begin(), genders.end());
    }
    const PoliticsSpec& politics = compiler.spec.politics;
    charter.first_skill = begin_run();
    add("skill", names_of(compiler.folk.pack.personality.skills), ValueType::number);
    charter.first_opinion = begin_run();
    add("opinion", names_of(politics.policies), ValueType::number);
    charter.first_office = begin_run();
    add("holds", names_of(politics.offices), ValueType::truth);
    charter.first_removed = begin_run();
    add("skill", compiler.vocabulary.removed_from("personality.skills"), ValueType::number);
    add("opinion", compiler.vocabulary.removed_from("society.politics.policies"), ValueType::number);
    add("holds", compiler.vocabulary.removed_from("society.politics.offices"), ValueType::truth);
    if (symbols.size() > most_society_slots) {
        compiler.diagnostics().error(compiler.spec.where, "there are too many skills, policies and offices",
                                     fmt::format("remove {}", symbols.size() - most_society_slots));
        symbols.resize(most_society_slots);
    }
}

void compile_town(const Compiler& compiler) {
    Charter& charter = compiler.charter;
    for (const Entry<Text>& mean : compiler.spec.census)
        charter.census.push_back(compiler.formula(mean.value));
    for (const Entry<Text>& figure : compiler.spec.figures)
        charter.figures.push_back(compiler.formula(figure.value));
    for (const auto& [name, times] : compiler.spec.times) {
        compiler.phrase("times", name, times.text);
        charter.times.push_back({compiler.formula(times.when), compiler.formula(times.until),
                                 compiler.fact(times.fact), compiler.fact(times.ends)});
    }
}

void compile_lives(const Compiler& compiler) {
    Charter& charter = compiler.charter;
    const LivesSpec& lives = compiler.spec.lives;
    const Vocabulary& vocabulary = compiler.vocabulary;
    charter.infancy = vocabulary.find<ScheduleId>(lives.infancy, compiler.pack().schedules, "schedules",
                                                  "infancy has the unknown schedule");
    std::vector<std::string_view> traits;
    traits.reserve(compiler.folk.nature.traits.size());
    for (const psyche::Trait& trait : compiler.folk.nature.traits)
        traits.emplace_back(trait.name);
    for (const Text& name : lives.heritable)
        if (lookup(vocabulary.constants, name.text) == nullptr)
            if (const auto trait = vocabulary.find(name, traits, "personality", "there is no trait"))
                charter.heritable.emplace_back(*trait);
    for (JobId job(0); job.index < compiler.pack().jobs.size(); ++job.index)
        charter.skill_by_job.push_back(cognition::skill_for(compiler.folk, job));
}

void compile_law(const Compiler& compiler) {
    const LawSpec& spec = compiler.spec.law;
    Law& law = compiler.charter.law;
    law.crime_of.resize(compiler.pack().facts.size());
    for (const auto& [name, crime] : spec.crimes) {
        compiler.phrase("crimes", name, crime.text);
        for (const FactKindId kind : compiler.facts(crime.facts))
            law.crime_of[kind.index] = CrimeId(law.penalties.size());
        law.penalties.push_back(compiler.deeds(crime.penalty));
    }
    for (const Text& name : spec.constables)
        if (const auto job = compiler.vocabulary.find<JobId>(name, compiler.pack().jobs, "jobs",
                                                             "constables have the unknown job"))
            law.constables.push_back(job);
    law.gaol = compiler.place_kinds(spec.gaol);
    law.held = compiler.errand(spec.held);
    law.reports = compiler.formula(spec.reports);
    law.testimony = compiler.formula(spec.testimony, 1);
    law.finds = compiler.formula(spec.finds);
    law.arrests = compiler.formula(spec.arrests);
    law.convicts = compiler.formula(spec.convicts);
}

void compile_politics(const Compiler& compiler) {
    const PoliticsSpec& spec = compiler.spec.politics;
    Charter& charter = compiler.charter;
    for (const auto& [name, policy] : spec.policies) {
        compiler.phrase("policies", name, policy.text);
        charter.feelings.push_back(compiler.formula(policy.feels));
    }
    for (const auto& [name, faction] : spec.factions) {
        compiler.phrase("factions", name, faction.text);
        charter.factions.push_back({compiler.formula(faction.appeal)});
        for (const auto& [policy, value] : faction.policies)
            if (const auto index =
                    compiler.vocabulary.find(policy, names_of(spec.policies), "society.politics.policies",
                                             "a faction wants the unknown policy"))
                charter.factions.back().policies.emplace_back(*index, compiler.formula(value));
    }
    for (const auto& [name, office] : spec.offices) {
        compiler.phrase("offices", name, office.text);
        charter.offices.push_back({compiler.formula(office.stands), compiler.formula(office.votes, 1)});
    }
}

void compile_annals(const Compiler& compiler) {
    Charter& charter = compiler.charter;
    const std::vector<std::string_view> facts = names_of(compiler.pack().facts);
    charter.annals.resize(facts.size());
    for (const auto& [name, annal] : compiler.spec.chronicle.events)
        if (const FactKindId kind = compiler.fact(name))
            charter.annals[kind.index] = {annal.weight, annal.within_days, annal.shared,
                                          compiler.facts(annal.follows)};
    for (std::size_t i = 0; i < charter.notices.size(); ++i)
        if (const auto found = std::ranges::find(facts, choices_of(Notice())[i]); found != facts.end())
            charter.notices[i] = FactKindId(found - facts.begin());
}

} // namespace

Formula Compiler::formula(const Text& source, float otherwise) const {
    if (source.empty() || !vocabulary.pack().is_whole)
        return {Expression::constant(otherwise)};
    Formula made{Expression::compile(source, ValueType::number, charter.symbols, diagnostics())};
    made.reads = made.expression.slots_read();
    made.needs_situation = std::ranges::any_of(made.reads, [](SlotIndex index) {
        return index > slot::wage && index < slot::first_gauge && index != slot::season;
    });
    return made;
}

FactKindId Compiler::fact(const Text& name) const {
    return vocabulary.find<FactKindId>(name, pack().facts, "facts", "there is no fact");
}

std::vector<FactKindId> Compiler::facts(std::span<const Text> names) const {
    std::vector<FactKindId> kinds;
    for (const Text& name : names)
        if (const FactKindId kind = fact(name))
            kinds.push_back(kind);
    return kinds;
}

std::vector<PlaceKindId> Compiler::place_kinds(std::span<const Text> names) const {
    std::vector<PlaceKindId> kinds;
    for (const Text& name : names)
        if (const auto kind =
                vocabulary.find<PlaceKindId>(name, pack().places, "places", "there is no kind of place"))
            kinds.push_back(kind);
    return kinds;
}

ActionId Compiler::errand(const Text& name) const {
    const auto action = vocabulary.find<ActionId>(name, pack().actions, "actions", "there is no action");
    if (action && std::ranges::count(pack().actions[action.index].value.at, Scope::appointment) == 0)
        diagnostics().error(name.where, fmt::format("'{}' cannot be done by appointment", name.text),
                            "give the action 'at: appointment'");
    return action;
}

void Compiler::phrase(std::string_view key, const Text& name, const Text& pattern) const {
    vocabulary.phrase(fmt::format("society.{}.{}", key, name.text), pattern, {"person", "other", "place"});
}

void declare(const SocietySpec& spec, Vocabulary& vocabulary) {
    using enum ValueType;
    Symbols& common = vocabulary.common;
    common = {{"society.on", truth, "A society is running. Without one, the rest of its symbols are 0."},
              {"town.people", number, "How many there were yesterday."},
              {"town.adults", number, "How many of them were grown."},
              {"town.crowding", number, "People, over the room in homes."},
              {"town.treasury", number, "Its money as the day began."},
              {"town.year", number, "From 1."},
              {"town.luck", number, "From 0 to 1, drawn once a year."},
              {"town.shut_firms", number, "How many stand empty."}};
    const auto add = [&](std::string_view prefix, const auto& table, ValueType type, const char* doc) {
        for (const auto& entry : table) {
            std::string name = fmt::format("{}.{}", prefix, entry.name.text);
            if (std::ranges::count(common, name, &Symbol::name) > 0)
                vocabulary.diagnostics().error(entry.name.where, fmt::format("there is a '{}' already", name),
                                               "rename this one");
            common.push_back({std::move(name), type, doc});
        }
    };
    add("town", spec.census, number, "A mean over adults.");
    add("town", spec.figures, number, "One of the town's figures.");
    add("times", spec.times, truth, "Whether they are on.");
    add("price", spec.economy.wares, number, "On the market.");
    add("policy", spec.politics.policies, number, "As the ruler has set it.");
    // These come last, where nothing sets them.
    for (const auto& [section, prefix, type] : {std::tuple("society.census", "town.", number),
                                                {"society.figures", "town.", number},
                                                {"society.times", "times.", truth},
                                                {"society.economy.wares", "price.", number},
                                                {"society.politics.policies", "policy.", number}})
        for (const std::string& name : vocabulary.removed_from(section))
            if (std::ranges::count(common, prefix + name, &Symbol::name) == 0)
                common.push_back({prefix + name, type, "Removed."});
}

Charter compile_charter(const SocietySpec& spec, Folk& folk, const Vocabulary& vocabulary) {
    Charter charter;
    const Compiler compiler{spec, folk, vocabulary, charter};
    for (const auto part : {list_symbols, compile_town, compile_economy, compile_lives, compile_conduct,
                            compile_law, compile_politics, compile_annals})
        part(compiler);
    return charter;
}

} // namespace kith::society
