/// Who is due when. Adding and waking cost the same however many are waiting.
#pragma once

#include "core/id.hpp"
#include "core/recycling.hpp"

#include <array>
#include <vector>

namespace kith {

/// Derived state: the owner keeps each due tick, and ignores an entry that no longer matches it.
class TimingWheel {
public:
    /// `due` must be later than the last tick taken.
    void add(Tick due, std::uint32_t id);

    /// No entry is due before this tick, though none need be due at it.
    Tick next_due() const;

    /// Appends the ids due at `now`, in no particular order. `now` must not be past `next_due()`.
    void take(Tick now, std::vector<std::uint32_t>& due);

private:
    static constexpr int bits = 12;
    static constexpr Tick spokes = Tick{1} << bits;

    struct Waiting {
        Tick due;
        std::uint32_t id;
    };

    Tick now_ = -1;
    /// A spoke for each tick of the present lap, and one for each lap. An entry that is more than
    /// `spokes` laps away stays where it is when its spoke comes round early.
    std::vector<Recycled<std::uint32_t>> ticks_{spokes};
    std::vector<Recycled<Waiting>> laps_{spokes};
    std::array<std::uint64_t, spokes / 64> occupied_{};
};

} // namespace kith
