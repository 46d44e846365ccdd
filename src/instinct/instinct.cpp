#include "instinct/instinct.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace kith {

void Instinct::compile(const InstinctWeights& weights, const Vocabulary& vocabulary) {
    wiring_.compile(spec_, vocabulary);
    Diagnostics& diagnostics = vocabulary.diagnostics();
    if (!wiring_.is_sound()) {
        if (spec_.inputs.empty() && !vocabulary.actions->empty() && !diagnostics.failed())
            diagnostics.note(vocabulary.pack().where,
                             "the pack has no instinct, so utility decides alone at tier 2");
        return;
    }
    const auto warn = [&](const Where& where, const std::string& problem) {
        diagnostics.warning(where, problem + ", so utility decides alone at tier 2",
                            "run 'kith distill PACK --out PACK/instinct-weights.yaml'");
    };
    if (weights.layers.empty())
        warn(spec_.where, "the instinct has no weights");
    else if (weights.made_for != fingerprint_of(spec_))
        warn(weights.where, "the instinct's weights were made for other inputs or kinds");
    else if (!net::has_shape(weights.layers, spec_.inputs.size(), spec_.kinds.size()))
        warn(weights.where, "the instinct's layers do not lead from its inputs to its kinds");
    else
        net_ = packed_ = weights.layers;
}

bool Instinct::take_up(const InstinctWeights& learnt) {
    const bool fits = wiring_.is_sound() && learnt.made_for == fingerprint_of(spec_) &&
                      net::has_shape(learnt.layers, spec_.inputs.size(), spec_.kinds.size());
    if (fits || learnt.layers.empty())
        net_ = fits ? learnt.layers : packed_;
    return fits || learnt.layers.empty();
}

Overruling Instinct::overruling(const Outlook& outlook, std::uint32_t kind) const {
    const Outlook::Prospect* top = outlook.top();
    if (top == nullptr)
        return kind == wiring_.continuing() ? Overruling::none : Overruling::no_change;
    if (outlook.has_urgent_need)
        return Overruling::urgent_need;
    const auto best = std::ranges::find_if(outlook.prospects, [&](const Outlook::Prospect& prospect) {
        return prospect.clears_bar() && wiring_.kind_of(prospect) == kind;
    });
    const bool holds_on = kind == wiring_.continuing() && outlook.held;
    if (!holds_on && best == outlook.prospects.end())
        return Overruling::nothing_of_the_kind;
    const Option& wanted = holds_on ? outlook.held->picked : best->option;
    if (wanted.priority < top->option.priority)
        return Overruling::priority;
    return wanted.score < top->option.score * spec_.least_share ? Overruling::far_worse : Overruling::none;
}

void Instinct::follow_kind(std::uint32_t kind, Outlook& outlook, Hunch& hunch) const {
    if (outlook.top() == nullptr || overruling(outlook, kind) != Overruling::none) {
        hunch.intent =
            outlook.top() != nullptr ? utility_.pick_from(outlook, *hunch.percepts) : outlook.resumption;
        return;
    }
    // The pick is held as firmly as the best of the other kinds would have been. Otherwise that would
    // overtake it at the next decision, or as soon as the person came to tier 1.
    const Priority priority = outlook.top()->option.priority;
    float passed_over = 0;
    for (const Outlook::Prospect& prospect : outlook.prospects)
        if (wiring_.kind_of(prospect) != kind && prospect.option.priority == priority)
            passed_over = std::max(passed_over, prospect.option.score);

    if (kind != wiring_.continuing()) {
        std::erase_if(outlook.prospects,
                      [&](const Outlook::Prospect& prospect) { return wiring_.kind_of(prospect) != kind; });
        hunch.intent = utility_.pick_from(outlook, *hunch.percepts);
    } else if (outlook.resumption) {
        hunch.intent = outlook.resumption;
    } else {
        hunch.renewed = outlook.held;
    }
    float& score = (hunch.intent ? hunch.intent->commitment : *hunch.renewed).picked.score;
    score = std::max(score, passed_over);
}

void Instinct::decide_together(std::span<Hunch> hunches) const {
    net::Batch batch;
    std::array<Outlook, net::Batch::lanes> outlooks;
    for (std::size_t first = 0; first < hunches.size(); first += net::Batch::lanes) {
        const std::size_t count = std::min(net::Batch::lanes, hunches.size() - first);
        for (std::size_t lane = 0; lane < count; ++lane) {
            Percepts& percepts = *hunches[first + lane].percepts;
            outlooks[lane] = utility_.look_over(percepts);
            const net::Example question = wiring_.question_of(outlooks[lane], percepts);
            batch.put(lane, std::span(question.inputs).first(wiring_.input_count()), question.legal);
        }
        kernel_(net_, batch, count);
        for (std::size_t lane = 0; lane < count; ++lane)
            follow_kind(batch.best[lane], outlooks[lane], hunches[first + lane]);
    }
}

void Instinct::learn_from(Percepts& percepts, const std::optional<Intent>& intent) const {
    if (percepts.who.index >= log_.pages.size())
        return;
    ChoiceLog::Page& page = log_.pages[percepts.who.index];
    if (!intent) {
        // Each person's stretches begin at their own minute.
        const std::int64_t minute = static_cast<std::int64_t>(percepts.slots[slot::day]) * 24 * 60 +
                                    std::lround(percepts.slots[slot::hour] * 60) + percepts.who.index;
        const std::int64_t stretch = minute / spec_.teaching.continue_minutes;
        if (std::exchange(page.stretch, stretch) == stretch || !percepts.running)
            return;
    }
    if (page.choices.size() >= log_.most_per_page) {
        ++page.lost;
        return;
    }
    const Outlook outlook = utility_.look_over(percepts);
    net::Example& choice = page.choices.emplace_back(wiring_.question_of(outlook, percepts));
    for (const Outlook::Prospect& prospect : outlook.prospects)
        if (intent && intent->is_advised && intent->action.index == prospect.option.key) {
            choice.answer = wiring_.kind_of(prospect);
            choice.is_advised = true;
        }
}

} // namespace kith
