#include "mind/utility.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <utility>

namespace kith {

/// One person's look at their options. Finding a place for an action is the dear part, so each has a cheap
/// ceiling on its score, and only those whose ceiling could matter are looked for.
class Utility::Weighing {
public:
    Weighing(const Utility& utility, Percepts& percepts)
        : utility_(utility), tuning_(utility.tuning_), percepts_(percepts),
          scheduled_(static_cast<std::size_t>(percepts.slots[slot::scheduled])) {
        for (std::size_t i = 0; i < utility.needs_.size(); ++i) {
            const Need& need = utility.needs_[i];
            const float drive = percepts.applies[need.slot - slot::first_gauge]
                                    ? follow(tuning_.drive, need.lack(percepts.slots[need.slot]))
                                    : 0;
            drives_[i] = drive > 0 ? drive * need.importance(percepts.seed, percepts.who) : 0;
        }
        for (std::uint16_t key = 0; key < utility.action_count(); ++key)
            wants_[key] = utility.lures_[key].appeal + invitation(key) + intention(key);
        for (const Relief& relief : utility.reliefs_)
            wants_[relief.action] += drives_[relief.need] * relief.share;
    }

    bool is_overtaken(const Commitment& held) {
        for (const auto& [priority, keys] : utility_.ranks_) {
            if (priority < held.picked.priority)
                break;
            for (const std::uint16_t key : keys) {
                const float bar = bar_to_overtake(held, key, priority, tuning_.picking);
                if (Offer offer; ceiling(key) > bar && score(key, offer) > bar)
                    return true;
            }
        }
        return false;
    }

    std::optional<Intent> pick_against(const Commitment* held) {
        Found found;
        found.options.reserve(utility_.action_count());
        found.offers.reserve(utility_.action_count());
        for (const auto& [priority, keys] : utility_.ranks_)
            if (score_contenders(priority, keys, held, found))
                break;

        const Random random(percepts_.seed, percepts_.who.index, "pick", percepts_.now);
        if (const std::optional<Commitment> commitment = pick(found.options, held, tuning_.picking, random))
            for (const auto& [key, offer] : found.offers)
                if (key == commitment->picked.key)
                    return Intent{ActionId(key), offer, *commitment};
        return std::nullopt;
    }

    /// The advised action in place of their own pick, if it is still nearly as good. It is held as firmly as
    /// the best would have been, or that would overtake it at once.
    Intent heed(const Counsel& counsel, const Intent& own) {
        const Option& picked = own.commitment.picked;
        const float best = std::max(picked.score, own.commitment.passed_over[0].score);
        const std::uint16_t key = counsel.action.index;
        Intent advised{counsel.action, {}, {{best, key, picked.priority}}, false, true};
        const float found =
            utility_.actions_[key].priority == picked.priority ? score(key, advised.offer) : 0;
        return found > 0 && found >= best * counsel.least_share ? advised : own;
    }

    /// 0 for an action that cannot be done. With `told`, it also gives its reasons.
    float score(std::uint16_t key, Offer& offer, ScoredOption* told = nullptr) {
        const Action& action = utility_.actions_[key];
        const auto fails_when = [&] {
            const bool fails = action.when.evaluate(percepts_.slots) == 0;
            if (fails && told != nullptr)
                tell_unmet(action, *told);
            return fails;
        };
        if (!action.when_reads_target && fails_when())
            return 0;
        offer = percepts_.offer(ActionId(key));
        if (offer.refusal != Refusal::none) {
            if (told != nullptr)
                told->refused = choices_of(offer.refusal)[static_cast<std::size_t>(offer.refusal)];
            return 0;
        }
        if (action.when_reads_target && fails_when())
            return 0;

        const float nearness = follow(tuning_.distance, offer.minutes_away);
        if (told != nullptr)
            tell_sum(key, offer, nearness, *told);
        float total = wanting(key) * nearness + duty(key);
        for (std::size_t i = 0; i < action.considerations.size(); ++i) {
            const Consideration& consideration = action.considerations[i];
            const float input = consideration.input.evaluate(percepts_.slots);
            const float factor = follow(consideration.curve, input);
            total *= factor;
            if (told != nullptr)
                told->reasons.push_back({consideration.name, input, Reason::Effect::multiplies, factor,
                                         action.inputs[i].values(percepts_.slots)});
        }
        return total;
    }

    float ceiling(std::uint16_t key) const {
        return (wanting(key) * utility_.highest_distance_factor_ + duty(key)) *
               utility_.lures_[key].highest_factor;
    }

    float drive(std::size_t need) const { return drives_[need]; }

private:
    /// The actions that have scored above 0.
    struct Found {
        Recycled<Option> options;
        Recycled<std::pair<std::uint16_t, Offer>> offers;
    };

    /// Turns ceilings into scores, a band at a time from the top, until none that is left could reach the
    /// shortlist. Sorting them would cost more than it spared. True if any clears its bar.
    bool score_contenders(Priority priority, std::span<const std::uint16_t> keys, const Commitment* held,
                          Found& found) {
        constexpr float band = 0.7F;
        std::array<float, most_actions> ceilings; // By place in `keys`; 0 once scored.
        float highest = 0;
        for (std::size_t i = 0; i < keys.size(); ++i)
            highest = std::max(highest, ceilings[i] = ceiling(keys[i]));
        float best = 0;
        while (highest > 0 && highest >= best * tuning_.picking.shortlist) {
            const float least =
                std::max(std::exchange(highest, 0) * band, std::numeric_limits<float>::denorm_min());
            for (std::size_t i = 0; i < keys.size(); ++i) {
                if (!(ceilings[i] >= least)) {
                    highest = std::max(highest, ceilings[i]);
                    continue;
                }
                if (std::exchange(ceilings[i], 0) < best * tuning_.picking.shortlist)
                    continue;
                Offer offer;
                const Option option{score(keys[i], offer), keys[i], priority};
                if (option.score <= 0)
                    continue;
                found.options.push_back(option);
                found.offers.emplace_back(option.key, offer);
                if (option.score >
                    (held != nullptr ? bar_to_overtake(*held, option.key, priority, tuning_.picking) : 0))
                    best = std::max(best, option.score);
            }
        }
        return best > 0;
    }

    float duty(std::uint16_t key) const {
        return utility_.lures_[key].activity == scheduled_ ? tuning_.scheduled : 0;
    }

    float invitation(std::uint16_t key) const {
        return percepts_.invited_to.index == key ? tuning_.invited : 0;
    }

    float intention(std::uint16_t key) const {
        return percepts_.intended.index == key ? tuning_.intended : 0;
    }

    float wanting(std::uint16_t key) const { return std::max(wants_[key], 0.0F); }

    void tell_unmet(const Action& action, ScoredOption& told) const {
        told.refused = "when: " + action.when_text;
        for (const Clause& clause : action.clauses)
            if (!clause.holds(percepts_.slots))
                told.unmet.push_back({clause.text(), clause.values(percepts_.slots)});
    }

    void tell_sum(std::uint16_t key, const Offer& offer, float nearness, ScoredOption& told) const {
        const Action& action = utility_.actions_[key];
        const auto add = [&](std::string about, float input, float amount) {
            if (amount != 0)
                told.reasons.push_back({std::move(about), input, Reason::Effect::adds, amount});
        };
        told.target = percepts_.name_of(offer);
        for (const Clause& clause : action.clauses)
            told.met.push_back({clause.text(), clause.values(percepts_.slots)});
        add("appeal", utility_.lures_[key].appeal, utility_.lures_[key].appeal);
        add("invitation", 1, invitation(key));
        add("plan", 1, intention(key));
        for (const Relief& relief : utility_.reliefs_)
            if (const Need& need = utility_.needs_[relief.need]; relief.action == key)
                add("need." + need.name, percepts_.slots[need.slot], drives_[relief.need] * relief.share);
        told.reasons.push_back({"target.minutes", offer.minutes_away, Reason::Effect::multiplies, nearness});
        add("schedule", 1, duty(key));
    }

    const Utility& utility_;
    const UtilityTuning& tuning_;
    Percepts& percepts_;
    ActivityId scheduled_;
    std::array<float, most_gauges> drives_; ///< By need; the rest is never set or read.
    std::array<float, most_actions> wants_; ///< Likewise, by action.
};

void describe(Fields<UtilityTuning>& fields) {
    fields.where(&UtilityTuning::where);
    fields
        .add("drive", &UtilityTuning::drive,
             "A curve of how hard a need drives, over how far it has fallen: 0 is satisfied and 1 is urgent.")
        .range(-1e6, 1e6);
    fields
        .add("distance", &UtilityTuning::distance,
             "A curve of the factor by which a walk of so many minutes puts a person off.")
        .range(-1e6, 1e6);
    fields.add("scheduled", &UtilityTuning::scheduled, "What the schedule adds to actions of its activity.")
        .range(0, 1000);
    fields
        .add("invited", &UtilityTuning::invited,
             "What it adds when someone comes up to do an action with you.")
        .range(0, 1000);
    fields.add("intended", &UtilityTuning::intended, "What it adds to the action that is planned for today.")
        .range(0, 1000);
    fields.add("picking", &UtilityTuning::picking,
               "How one of the best three is picked, and how long it is kept.");
}

void Utility::compile(std::vector<Need> needs, const UtilityTuning& tuning, const Vocabulary& vocabulary) {
    needs_ = std::move(needs);
    tuning_ = tuning;
    highest_distance_factor_ = highest(tuning.distance);
    check_curve(tuning.drive, tuning.where, "drive", vocabulary.diagnostics());
    check_curve(tuning.distance, tuning.where, "distance", vocabulary.diagnostics());

    for (const auto& [name, spec] : *vocabulary.actions) {
        const std::uint16_t key = action_count();
        Action& action = actions_.emplace_back();
        Lure& lure = lures_.emplace_back(Lure{spec.appeal});
        action.name = name.text;
        action.when_text = spec.when.text;
        const auto& activities = vocabulary.activities;
        lure.activity = ActivityId(std::find(activities.begin(), activities.end(), spec.activity.text) -
                                   activities.begin());
        action.priority = spec.priority;
        auto rank =
            std::ranges::find_if(ranks_, [&](const auto& one) { return one.first <= action.priority; });
        if (rank == ranks_.end() || rank->first != action.priority)
            rank = ranks_.insert(rank, {action.priority, {}});
        rank->second.push_back(key);
        action.when = vocabulary.condition(spec.when);
        action.clauses = clauses_of(spec.when.text, vocabulary.symbols);
        action.when_reads_target = action.when.reads(slot::target_minutes, slot::first_gauge);
        for (std::size_t i = 0; i < needs_.size(); ++i)
            if (const float* amount = lookup(spec.satisfies, needs_[i].name)) {
                const NeedSpec& need = needs_[i].spec;
                reliefs_.push_back({key, static_cast<std::uint16_t>(i),
                                    std::clamp(*amount / (need.satisfied - need.urgent), -1.0F, 1.0F)});
            }
        for (const auto& [about, consideration] : spec.considerations) {
            check_curve(consideration.curve, about.where, about.text, vocabulary.diagnostics());
            action.considerations.push_back(
                {about.text, vocabulary.number(consideration.input), consideration.curve});
            action.inputs.emplace_back(consideration.input.text, vocabulary.symbols, ValueType::number);
            lure.highest_factor *= highest(consideration.curve);
        }
    }
    std::ranges::stable_sort(reliefs_, {}, &Relief::need);
}

std::optional<Intent> Utility::decide(Percepts& percepts) const {
    Weighing weighing(*this, percepts);
    if (percepts.running)
        return weighing.is_overtaken(*percepts.running) ? weighing.pick_against(&*percepts.running)
                                                        : std::nullopt;
    if (percepts.interrupted) {
        const Commitment& held = *percepts.interrupted;
        Intent resumed{ActionId(held.picked.key), {}, held, true};
        if (weighing.score(held.picked.key, resumed.offer) > 0)
            return weighing.is_overtaken(held) ? weighing.pick_against(&held) : resumed;
    }
    const std::optional<Intent> own = weighing.pick_against(nullptr);
    return own && percepts.counsel.action ? weighing.heed(percepts.counsel, *own) : own;
}

bool Utility::carries_on(Percepts& percepts) const {
    return percepts.running && !Weighing(*this, percepts).is_overtaken(*percepts.running);
}

const Outlook::Prospect* Outlook::top() const {
    const auto found = std::ranges::find_if(prospects, &Prospect::clears_bar);
    return found != prospects.end() ? &*found : nullptr;
}

Outlook Utility::look_over(Percepts& percepts) const {
    Weighing weighing(*this, percepts);
    Outlook outlook{.held = percepts.running};
    if (const std::optional<Commitment>& held = percepts.interrupted; held && !percepts.running) {
        Intent resumed{ActionId(held->picked.key), {}, *held, true};
        if (weighing.score(held->picked.key, resumed.offer) > 0) {
            outlook.held = held;
            outlook.resumption = resumed;
        }
    }
    for (std::uint16_t key = 0; key < action_count(); ++key) {
        Outlook::Prospect prospect{{0, key, actions_[key].priority}, {}, weighing.ceiling(key)};
        prospect.is_intended = percepts.intended.index == key;
        if (prospect.ceiling > 0)
            prospect.option.score = weighing.score(key, prospect.offer);
        if (outlook.held)
            prospect.bar = bar_to_overtake(*outlook.held, key, prospect.option.priority, tuning_.picking);
        if (prospect.option.score > 0)
            outlook.prospects.push_back(prospect);
    }
    std::ranges::sort(outlook.prospects, ranks_before, &Outlook::Prospect::option);
    for (std::size_t i = 0; i < needs_.size(); ++i) {
        const Need& need = needs_[i];
        outlook.drives.push_back(weighing.drive(i));
        if (percepts.applies[need.slot - slot::first_gauge] && percepts.slots[need.slot] < need.spec.urgent)
            outlook.has_urgent_need = true;
    }
    return outlook;
}

std::optional<Intent> Utility::pick_from(const Outlook& outlook, const Percepts& percepts) const {
    Recycled<Option> options;
    options.reserve(outlook.prospects.size());
    for (const Outlook::Prospect& prospect : outlook.prospects)
        options.push_back(prospect.option);
    const Random random(percepts.seed, percepts.who.index, "pick", percepts.now);
    if (const auto commitment =
            pick(options, outlook.held ? &*outlook.held : nullptr, tuning_.picking, random))
        for (const Outlook::Prospect& prospect : outlook.prospects)
            if (prospect.option.key == commitment->picked.key)
                return Intent{ActionId(prospect.option.key), prospect.offer, *commitment};
    return std::nullopt;
}

Commitment Utility::commit_to(ActionId action, Percepts& percepts) const {
    constexpr float least = 1e-6F;
    return {{std::max(Weighing(*this, percepts).ceiling(action.index), least), action.index,
             actions_[action.index].priority}};
}

Choice Utility::explain(Percepts& percepts) const {
    Weighing weighing(*this, percepts);
    Choice choice(actions_.size());
    for (std::uint16_t key = 0; key < action_count(); ++key) {
        ScoredOption& option = choice[key];
        option.option = actions_[key].name;
        option.priority = actions_[key].priority;
        Offer offer;
        option.score = weighing.score(key, offer, &option);
        const float bar =
            percepts.running ? bar_to_overtake(*percepts.running, key, option.priority, tuning_.picking) : 0;
        if (std::isfinite(bar))
            option.needs_to_beat = bar;
    }
    std::stable_sort(choice.begin(), choice.end(), [](const ScoredOption& a, const ScoredOption& b) {
        return std::tuple(a.score > 0, a.score > 0 ? a.priority : 0, a.score) >
               std::tuple(b.score > 0, b.score > 0 ? b.priority : 0, b.score);
    });
    return choice;
}

} // namespace kith
