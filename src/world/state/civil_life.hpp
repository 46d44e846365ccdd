/// What the world asks of, and tells, the module that keeps firms, families and the town's affairs.
#pragma once

#include "world/state/people.hpp"
#include "world/time/clock.hpp"

namespace kith {

/// Whether a venue lives on its own takings. One that does gets no shortfall made up.
enum class Trading : std::uint8_t { unaccounted, open, shut };

class CivilLife {
public:
    /// By blood or marriage, wherever they live. It is thread-safe.
    virtual bool are_family(PersonId one, PersonId other) const = 0;
    /// A good's price on the market over what it opened at. Nothing if it has none.
    virtual std::optional<float> dearness_of(GoodId good) const = 0;

    /// The game has moved the calendar on or back by so much, and may have held it or let it go.
    virtual void note_clock(Minute jump) = 0;
    virtual void welcome(PersonId who) = 0;
    virtual void note_job(PersonId who) = 0;
    /// While they still have their household and their goods.
    virtual void see_off(PersonId who, std::optional<Fate> fate) = 0;

protected:
    ~CivilLife() = default;
};

} // namespace kith
