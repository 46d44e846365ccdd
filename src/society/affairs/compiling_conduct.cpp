/// Compiling deeds, happenings, goals and groups.
#include "core/hash.hpp"
#include "society/affairs/compiler.hpp"

#include <fmt/core.h>

namespace kith::society {
namespace {

/// Nothing if the name is unknown, or was removed.
std::optional<Change> find_change(const Compiler& compiler, const Text& name) {
    using Of = Change::Of;
    const Vocabulary& vocabulary = compiler.vocabulary;
    const std::size_t dot = name.text.find('.');
    const std::string_view prefix = std::string_view(name.text).substr(0, dot);
    const auto among = [&](Of of, const auto& table, std::string_view section, std::string_view claim) {
        const auto index =
            vocabulary.find({name.text.substr(dot + 1), name.where}, names_of(table), section, claim);
        return index ? std::optional(Change{of, *index}) : std::nullopt;
    };
    if (name == "life.reputation")
        return Change{Of::reputation};
    if (prefix == "story")
        return among(Of::variable, compiler.pack().variables, "variables", "there is no variable");
    if (prefix == "policy")
        return among(Of::policy, compiler.spec.politics.policies, "society.politics.policies",
                     "there is no policy");
    if (prefix == "skill")
        return among(Of::skill, compiler.folk.pack.personality.skills, "personality.skills",
                     "there is no skill");
    const auto gauge = vocabulary.find_gauge(name, "a deed changes the unknown property");
    return gauge ? std::optional(Change{Of::gauge, static_cast<std::size_t>(*gauge - slot::first_gauge)})
                 : std::nullopt;
}

void compile_changes(const Compiler& compiler, const Table<Text>& specs, bool adds,
                     std::vector<Change>& changes) {
    for (const auto& [name, source] : specs) {
        Formula value = compiler.formula(source);
        std::optional<Change> change = find_change(compiler, name);
        if (change && change->of == Change::Of::skill && !adds)
            compiler.diagnostics().error(name.where, "a skill cannot be set",
                                         "use 'add', with hours of practice");
        if (change)
            changes.push_back({change->of, change->index, adds, std::move(value)});
    }
}

void check_deed(const Compiler& compiler, const Entry<DeedSpec>& entry, bool is_of_town) {
    const DeedSpec& spec = entry.value;
    const auto error = [&](std::string_view problem, const char* remedy) {
        compiler.diagnostics().error(entry.name.where,
                                     fmt::format("the deed '{}' {}", entry.name.text, problem), remedy);
    };
    if (spec.verb == Verb::confine && (spec.action.empty() || spec.amount.empty()))
        error("confines someone, but does not say to what or how long",
              "give it an 'action', and days as its 'amount'");
    if (spec.verb == Verb::accuse && spec.of.empty())
        error("accuses someone of nothing", "name a fact in 'of'");
    if (is_of_town && (spec.verb != Verb::nothing || spec.who != Whom::me || !spec.regard.empty()))
        error("needs someone to do it, but befalls the town", "remove 'town: true', or this deed");
}

bool is_romantic(const DeedSpecs& deeds) {
    return std::ranges::any_of(deeds, [](const Entry<DeedSpec>& deed) {
        return deed.value.verb == Verb::marry || deed.value.verb == Verb::bear_child;
    });
}

Prompt compile_prompt(const Compiler& compiler, std::string_view noun, const Text& name,
                      const PromptSpec& spec) {
    if (spec.about == About::doer && spec.remembers.empty())
        compiler.diagnostics().error(
            name.where, fmt::format("the {} '{}' is about a doer, but of no fact", noun, name.text),
            "list kinds of fact in 'remembers'");
    const std::string key = fmt::format("{} {}", noun, name.text);
    return {&spec, static_cast<std::uint32_t>(hash_bytes(key.data(), key.size())),
            compiler.formula(spec.per_year), compiler.formula(spec.when, 1), compiler.facts(spec.remembers)};
}

Goal compile_goal(const Compiler& compiler, const Text& name, const GoalSpec& spec) {
    compiler.phrase("goals", name, spec.text);
    Goal goal{.spec = &spec,
              .prompt = compile_prompt(compiler, "goal", name, spec),
              .fact = compiler.fact(spec.fact),
              .group = compiler.vocabulary.find<GroupKindId>(spec.group, compiler.spec.groups,
                                                             "society.groups", "there is no group"),
              .gives_up = compiler.formula(spec.gives_up),
              .succeeds = compiler.formula(spec.succeeds, 1),
              .consents = compiler.formula(spec.consents, 1),
              .success = compiler.deeds(spec.success),
              .failure = compiler.deeds(spec.failure),
              .given_up = compiler.deeds(spec.given_up)};
    if (!spec.group.empty() && !goal.group)
        goal.prompt.per_year = {};
    goal.prompt.is_romantic =
        is_romantic(spec.success) || is_romantic(spec.failure) || is_romantic(spec.given_up);
    for (const auto& [step_name, step] : spec.steps) {
        compiler.phrase("steps." + name.text, step_name, step.text);
        if (spec.about == About::nobody &&
            (step.venue == Venue::their_home || step.is_together || step.finds_them))
            compiler.diagnostics().error(
                step_name.where,
                fmt::format("the step '{}' needs someone else, but '{}' is about nobody", step_name.text,
                            name.text),
                "say whom in 'about'");
        goal.steps.push_back({&step, compiler.formula(step.when, 1), compiler.errand(step.action),
                              compiler.place_kinds(step.at), compiler.deeds(step.does)});
        goal.prompt.is_romantic = goal.prompt.is_romantic || is_romantic(step.does);
    }
    return goal;
}

GroupKind compile_group(const Compiler& compiler, const Text& name, const GroupSpec& spec) {
    compiler.phrase("groups", name, spec.text);
    compiler.vocabulary.check_order(spec.size, name.where, "size");
    GroupKind kind{&spec,
                   compile_prompt(compiler, "group", name, spec),
                   compiler.fact(spec.fact),
                   {},
                   compiler.formula(spec.accepts),
                   compiler.formula(spec.stays, 1)};
    for (const Text& skill : spec.skills)
        if (const auto id = compiler.vocabulary.find<SkillId>(skill, compiler.folk.pack.personality.skills,
                                                              "personality.skills", "there is no skill"))
            kind.skills.push_back(id);
    return kind;
}

} // namespace

Deeds Compiler::deeds(const DeedSpecs& specs, bool is_of_town) const {
    Deeds compiled;
    for (const Entry<DeedSpec>& entry : specs) {
        const DeedSpec& written = entry.value;
        check_deed(*this, entry, is_of_town);
        Deed deed{.spec = &written,
                  .when = formula(written.when, 1),
                  .chance = formula(written.chance, 1),
                  .amount = formula(written.amount),
                  .action = errand(written.action),
                  .at = place_kinds(written.at),
                  .of = fact(written.of),
                  .payment = written.pay ? payment(entry.name, *written.pay) : std::nullopt,
                  .fact = fact(written.fact),
                  .seen = formula(written.seen),
                  .traces = formula(written.traces)};
        compile_changes(*this, written.set, false, deed.changes);
        compile_changes(*this, written.add, true, deed.changes);
        for (const auto& [name, amount] : written.regard)
            if (const auto part =
                    vocabulary.find(name, choices_of(Regard()), "", "there is no part of regard"))
                deed.regard.emplace_back(static_cast<Regard>(*part), formula(amount));
        compiled.push_back(std::move(deed));
    }
    return compiled;
}

void compile_conduct(const Compiler& compiler) {
    Charter& charter = compiler.charter;
    for (const auto& [name, spec] : compiler.spec.happenings) {
        if (spec.is_of_town && (spec.about != About::nobody || !spec.remembers.empty()))
            compiler.diagnostics().error(
                name.where,
                fmt::format("'{}' befalls the town, which knows nobody and remembers nothing", name.text),
                "remove 'town: true'");
        charter.happenings.push_back({spec.is_of_town, compile_prompt(compiler, "happening", name, spec),
                                      compiler.deeds(spec.does, spec.is_of_town)});
        charter.happenings.back().prompt.is_romantic = is_romantic(spec.does);
    }
    for (const auto& [name, spec] : compiler.spec.goals)
        charter.goals.push_back(compile_goal(compiler, name, spec));
    for (const auto& [name, spec] : compiler.spec.groups)
        charter.groups.push_back(compile_group(compiler, name, spec));
}

} // namespace kith::society
