/// What the world asks of, and tells, the module that keeps people's inner lives.
#pragma once

#include "world/view/percepts.hpp"

#include <span>
#include <vector>

namespace kith {

/// For animation and voice.
struct Cue {
    const char* emotion = ""; ///< The strongest. It lasts as long as the pack does.
    float level = 0;
    float mood = 0;
};

class InnerLife {
public:
    /// Fills in the slots that it declared. Traits change seldom, and are set only `with_traits`. It is
    /// thread-safe.
    virtual void sense(PersonId who, Tick tick, PersonId sees, bool with_traits,
                       std::span<float> slots) const = 0;
    /// A hint that they are about to be sensed.
    virtual void expect(PersonId who) const = 0;
    virtual Cue cue_of(PersonId who) const = 0;
    /// For when the task that ends at that tick is over. It is thread-safe.
    virtual Counsel counsel_for(PersonId who, Tick task_ends) const = 0;

    virtual void welcome(PersonId who) = 0;
    virtual void note_job(PersonId who) = 0;
    /// While they still have their household.
    virtual void see_off(PersonId who) = 0;
    /// Marks, by row, everyone whom anyone remembers.
    virtual void mark_remembered(std::vector<bool>& rows) const = 0;

protected:
    ~InnerLife() = default;
};

} // namespace kith
