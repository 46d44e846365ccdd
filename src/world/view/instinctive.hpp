/// A decider that has a second way of deciding, for tier 2, which it learns by watching tiers 0 and 1.
#pragma once

#include "world/view/percepts.hpp"

namespace kith {

/// One person's turn among several.
struct Hunch {
    Percepts* percepts = nullptr;
    std::optional<Intent> intent;      ///< As `decide` would give it.
    std::optional<Commitment> renewed; ///< Takes the place of the running task's, which goes on.
};

/// Called on many threads at once, but never for one person on two.
class Instinctive : public Decider {
public:
    virtual bool has_instinct() const = 0;
    /// Whether they carry on with what is running whatever their instinct, so that it need not be asked.
    virtual bool carries_on(Percepts& percepts) const = 0;
    /// Nobody's answer depends on who else is asked.
    virtual void decide_together(std::span<Hunch> hunches) const = 0;

    virtual bool is_learning() const = 0;
    /// Takes note of a decision at tier 0 or 1. The note is diagnostic.
    virtual void learn_from(Percepts& percepts, const std::optional<Intent>& intent) const = 0;

protected:
    ~Instinctive() = default;
};

} // namespace kith
