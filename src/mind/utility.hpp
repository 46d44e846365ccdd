/// The utility decider. An action's score is
///
///     ((appeal + what it does for each need + an invitation + a plan) * distance + the schedule) *
///     considerations
#pragma once

#include "content/clauses.hpp"
#include "core/recycling.hpp"
#include "mind/needs.hpp"

namespace kith {

struct UtilityTuning {
    Curve drive{{0, 0}, {1, 1}};
    Curve distance{{0, 1}};
    float scheduled = 1;
    float invited = 0.6F;
    float intended = 0.3F;
    ArbiterTuning picking;
    Where where;
};

void describe(Fields<UtilityTuning>& fields);

/// Every action that a person could do now, scored.
struct Outlook {
    struct Prospect {
        Option option;
        Offer offer;
        float ceiling = 0; ///< The most that it could have scored.
        float bar = 0;     ///< What it must exceed to be picked.
        bool is_intended = false;

        bool clears_bar() const { return option.score > bar; }
    };

    Recycled<Prospect> prospects;   ///< Best first.
    std::optional<Commitment> held; ///< What is running, or else is there to go back to.
    std::optional<Intent> resumption;
    Recycled<float> drives; ///< By need.
    bool has_urgent_need = false;

    /// The top-ranked of those that clear their bar. With none, what is held goes on.
    const Prospect* top() const;
};

class Utility final : public Decider {
public:
    void compile(std::vector<Need> needs, const UtilityTuning& tuning, const Vocabulary& vocabulary);

    std::optional<Intent> decide(Percepts& percepts) const override;
    Commitment commit_to(ActionId action, Percepts& percepts) const override;
    Choice explain(Percepts& percepts) const override;

    /// Whether something is running that nothing overtakes.
    bool carries_on(Percepts& percepts) const;
    /// Dearer than `decide`, which looks only for what could win.
    Outlook look_over(Percepts& percepts) const;
    /// As `decide` picks, among an outlook's prospects. Nothing when none clears its bar.
    std::optional<Intent> pick_from(const Outlook& outlook, const Percepts& percepts) const;

private:
    /// The share of the way from urgent to satisfied that an action takes a need.
    struct Relief {
        std::uint16_t action = 0;
        std::uint16_t need = 0;
        float share = 0;
    };

    /// What a ceiling needs of an action. Each decision reads them all, so they lie together.
    struct Lure {
        float appeal = 0;
        float highest_factor = 1;
        ActivityId activity;
    };

    struct Action {
        std::string name;
        std::string when_text;
        Priority priority = 0;
        bool when_reads_target = false;
        Expression when;
        std::vector<Clause> clauses;
        std::vector<Clause> inputs; ///< By consideration.
        std::vector<Consideration> considerations;
    };

    class Weighing;

    std::uint16_t action_count() const { return static_cast<std::uint16_t>(actions_.size()); }

    std::vector<Need> needs_;
    std::vector<Action> actions_;
    std::vector<Lure> lures_;     ///< By action.
    std::vector<Relief> reliefs_; ///< In order of need.
    /// The actions of each priority, from the highest down.
    std::vector<std::pair<Priority, std::vector<std::uint16_t>>> ranks_;
    UtilityTuning tuning_;
    float highest_distance_factor_ = 1;
};

} // namespace kith
