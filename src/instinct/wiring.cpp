#include "instinct/wiring.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace kith {

void Wiring::compile(const InstinctSpec& spec, const Vocabulary& vocabulary) {
    if ((spec.inputs.empty() && spec.kinds.empty()) || !vocabulary.pack().is_whole)
        return;
    Diagnostics& diagnostics = vocabulary.diagnostics();
    for (const auto& [name, input] : spec.inputs) {
        if (!input.needs.empty() && input.rank == 0)
            diagnostics.error(name.where, fmt::format("the input '{}' lists needs but ranks none", name.text),
                              "add 'rank: 1' for the worst of them");
        inputs_.push_back(compile_input(input, vocabulary));
    }
    const bool fits = !spec.inputs.empty() &&
                      std::max(spec.inputs.size(), spec.kinds.size()) <= net::most_units &&
                      spec.training.hidden.size() < net::most_layers;
    if (!fits)
        diagnostics.error(spec.where, "the instinct has no inputs, or is too large",
                          fmt::format("give it 1 to {0} inputs, and at most {0} kinds and {1} hidden layers",
                                      net::most_units, net::most_layers - 1));
    is_sound_ = compile_kinds(spec, vocabulary) && fits;
}

Wiring::Input Wiring::compile_input(const InstinctInput& spec, const Vocabulary& vocabulary) {
    Input input{vocabulary.number(spec.value), spec.rank};
    std::vector<SlotIndex> listed;
    for (const Text& name : spec.needs)
        if (const auto slot = vocabulary.find_need(name, "an input of the instinct ranks the unknown need"))
            listed.push_back(*slot);
    std::size_t need = 0;
    for (std::size_t gauge = 0; gauge < vocabulary.gauges.size(); ++gauge) {
        if (!vocabulary.gauges[gauge].name.text.starts_with("need."))
            continue;
        if (spec.needs.empty() || std::ranges::count(listed, slot::first_gauge + gauge) > 0)
            input.needs.push_back(need);
        ++need;
    }
    for (const Text& name : spec.company)
        input.company.push_back(vocabulary.find<ActionId>(
            name, *vocabulary.actions, "actions", "an input of the instinct names the unknown action"));
    return input;
}

bool Wiring::compile_kinds(const InstinctSpec& spec, const Vocabulary& vocabulary) {
    Diagnostics& diagnostics = vocabulary.diagnostics();
    const Table<ActionSpec>& actions = *vocabulary.actions;
    using Claims = std::vector<std::optional<std::uint32_t>>;
    Claims by_action(actions.size());
    Claims by_activity(vocabulary.activities.size());
    std::vector<std::uint32_t> continuing;
    std::vector<std::uint32_t> resting;
    for (std::uint32_t index = 0; index < spec.kinds.size(); ++index) {
        const InstinctKind& kind = spec.kinds[index].value;
        const Text& kind_name = spec.kinds[index].name;
        const auto claim = [&](Claims& claims, std::optional<std::size_t> found, const Text& name) {
            if (found && claims[*found].value_or(index) != index)
                diagnostics.error(name.where,
                                  fmt::format("'{}' is of two kinds, '{}' and '{}'", name.text,
                                              spec.kinds[*claims[*found]].name.text, kind_name.text),
                                  "list it under one");
            else if (found)
                claims[*found] = index;
        };
        const std::string lists = fmt::format("the kind '{}' lists the unknown ", kind_name.text);
        for (const Text& name : kind.actions)
            claim(by_action, vocabulary.find(name, names_of(actions), "actions", lists + "action"), name);
        for (const Text& name : kind.activities)
            claim(by_activity, vocabulary.find(name, vocabulary.activities, "activities", lists + "activity"),
                  name);
        if (kind.takes_the_rest)
            resting.push_back(index);
        if (kind.takes_the_planned)
            planning_ = index;
        if (kind.continues)
            continuing.push_back(index);
        if (kind.continues && (kind.takes_the_rest || kind.takes_the_planned || !kind.actions.empty() ||
                               !kind.activities.empty()))
            diagnostics.error(kind_name.where,
                              fmt::format("the kind '{}' continues, and has actions too", kind_name.text),
                              "give them to another kind");
    }
    if (continuing.size() != 1 || resting.size() != 1) {
        diagnostics.error(spec.where,
                          fmt::format("of the instinct's kinds {} continue and {} take the rest",
                                      continuing.size(), resting.size()),
                          "give one kind 'continues: true', and one other 'rest: true'");
        return false;
    }
    continuing_ = continuing.front();
    for (std::size_t i = 0; i < actions.size(); ++i) {
        const auto activity = static_cast<std::size_t>(
            std::ranges::find(vocabulary.activities, actions[i].value.activity.text) -
            vocabulary.activities.begin());
        const std::uint32_t usual =
            activity < by_activity.size() ? by_activity[activity].value_or(resting.front()) : resting.front();
        kinds_.push_back(by_action[i].value_or(usual));
    }
    return true;
}

float Wiring::read(const Input& input, const Outlook& outlook, const Percepts& percepts) {
    float total = input.value.evaluate(percepts.slots);
    if (input.rank > 0 && input.rank <= input.needs.size()) {
        Recycled<float> drives;
        drives.reserve(input.needs.size());
        for (const std::size_t need : input.needs)
            drives.push_back(outlook.drives[need]);
        std::ranges::sort(drives, std::greater());
        total += std::sqrt(std::max(drives[input.rank - 1], 0.0F));
    }
    for (const Outlook::Prospect& prospect : outlook.prospects)
        if (prospect.offer.companion && std::ranges::count(input.company, ActionId(prospect.option.key)) > 0)
            total += 1;
    // Twice the most that the rest can give, so that the net can tell an invitation from a full room.
    if (percepts.invited_to)
        total += static_cast<float>(2 * input.company.size());
    return std::clamp(total, -net::largest_input, net::largest_input);
}

net::Example Wiring::question_of(const Outlook& outlook, const Percepts& percepts) const {
    const Outlook::Prospect* top = outlook.top();
    net::Example question{.legal = outlook.held ? 1U << continuing_ : 0,
                          .answer = top != nullptr ? kind_of(*top) : continuing_};
    for (const Outlook::Prospect& prospect : outlook.prospects)
        if (prospect.ceiling > prospect.bar || prospect.clears_bar())
            question.legal |= 1U << kind_of(prospect);
    for (std::size_t i = 0; i < inputs_.size(); ++i)
        question.inputs[i] = read(inputs_[i], outlook, percepts);
    return question;
}

} // namespace kith
