/// The tier 2 decider: a net picks the kind of action, and utility the action. At other tiers, and with no
/// weights, it is the utility decider.
#pragma once

#include "instinct/choice_log.hpp"
#include "instinct/wiring.hpp"
#include "world/view/instinctive.hpp"

namespace kith {

/// Why the net's kind is not followed.
enum class Overruling : std::uint8_t {
    none,
    no_change,
    urgent_need,
    priority,
    nothing_of_the_kind,
    far_worse
};

constexpr std::array<std::string_view, 6> choices_of(Overruling) {
    return {"", "no_change", "urgent_need", "priority", "nothing_of_the_kind", "far_worse"};
}

class Instinct final : public Instinctive {
public:
    Instinct(const Utility& utility, net::Kernel kernel, const InstinctSpec& spec, ChoiceLog& log)
        : utility_(utility), kernel_(kernel), spec_(spec), log_(log) {}

    /// Warns of weights that do not match, and does without them.
    void compile(const InstinctWeights& weights, const Vocabulary& vocabulary);

    /// In place of the pack's weights, or with no layers back to those. False if they do not match.
    bool take_up(const InstinctWeights& learnt);

    const Utility& utility() const { return utility_; }
    const Wiring& wiring() const { return wiring_; }
    const net::Net& layers() const { return net_; }
    Overruling overruling(const Outlook& outlook, std::uint32_t kind) const;

    std::optional<Intent> decide(Percepts& percepts) const override { return utility_.decide(percepts); }
    Commitment commit_to(ActionId action, Percepts& percepts) const override {
        return utility_.commit_to(action, percepts);
    }
    Choice explain(Percepts& percepts) const override { return utility_.explain(percepts); }

    bool has_instinct() const override { return !net_.empty(); }
    bool carries_on(Percepts& percepts) const override { return utility_.carries_on(percepts); }
    void decide_together(std::span<Hunch> hunches) const override;
    bool is_learning() const override { return log_.is_open; }
    void learn_from(Percepts& percepts, const std::optional<Intent>& intent) const override;

private:
    void follow_kind(std::uint32_t kind, Outlook& outlook, Hunch& hunch) const;

    const Utility& utility_;
    net::Kernel kernel_;
    const InstinctSpec& spec_;
    ChoiceLog& log_;
    Wiring wiring_;
    net::Net packed_;
    net::Net net_;
};

} // namespace kith
