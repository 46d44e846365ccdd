/// All that a mind is given when it decides, and what it gives back.
#pragma once

#include "decide/choice.hpp"
#include "world/view/ids.hpp"

namespace kith {

/// Why the world has nowhere for a person to do an action, from the vaguest to the most telling.
enum class Refusal : std::uint8_t {
    none,
    nowhere,
    no_company,
    closed,
    no_way,
    failed,
    reserved,
    taken,
    cannot_pay
};

constexpr std::array<std::string_view, 9> choices_of(Refusal) {
    return {"", "nowhere", "no_company", "closed", "no_way", "failed", "reserved", "taken", "cannot_pay"};
}

/// The best place that a person knows for an action.
struct Offer {
    ObjectId object;
    SlotId slot; ///< None for an action that takes none.
    PersonId companion;
    float minutes_away = 0;
    bool is_here = false; ///< It is done without moving.
    Refusal refusal = Refusal::nowhere;
};

/// An adviser's pick for someone's next action. It is taken if it scores this share of the best.
struct Counsel {
    ActionId action;
    float least_share = 1;
};

class Percepts {
public:
    PersonId who;
    std::uint64_t seed = 0;
    Tick now = 0;
    std::span<const float> slots;  ///< What the person feels, owns and sees, as expressions read it.
    std::span<const bool> applies; ///< By gauge: whether its `when` holds.
    ActionId intended;             ///< For today, on the way to a goal.
    ActionId invited_to;           ///< By someone who is standing beside them.
    Counsel counsel;

    std::optional<Commitment> running;
    std::optional<Commitment> interrupted; ///< To go back to, when nothing is running.

    /// Looks for somewhere to do an action, and sets the `target` slots to describe it.
    virtual Offer offer(ActionId action) = 0;
    virtual std::string name_of(const Offer& offer) const = 0;

protected:
    ~Percepts() = default;
};

struct Intent {
    ActionId action;
    Offer offer;
    Commitment commitment;
    bool resumes = false;
    bool is_advised = false;
};

/// Called on many threads at once.
class Decider {
public:
    /// Nothing means carrying on with what is running, or idling if nothing is.
    virtual std::optional<Intent> decide(Percepts& percepts) const = 0;
    /// For an action that the person is found to be in the middle of.
    virtual Commitment commit_to(ActionId action, Percepts& percepts) const = 0;
    virtual Choice explain(Percepts& percepts) const = 0;

protected:
    ~Decider() = default;
};

} // namespace kith
