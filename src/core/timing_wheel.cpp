#include "core/timing_wheel.hpp"

#include <bit>

namespace kith {

void TimingWheel::add(Tick due, std::uint32_t id) {
    if (due >> bits != now_ >> bits) {
        laps_[(due >> bits) % spokes].push_back({due, id});
        return;
    }
    const Tick spoke = due % spokes;
    ticks_[spoke].push_back(id);
    occupied_[spoke / 64] |= std::uint64_t{1} << (spoke % 64);
}

Tick TimingWheel::next_due() const {
    const Tick lap_start = now_ & ~(spokes - 1);
    for (Tick word = (now_ - lap_start) / 64; word < spokes / 64; ++word)
        if (occupied_[word] != 0)
            return lap_start + word * 64 + std::countr_zero(occupied_[word]);
    return lap_start + spokes;
}

void TimingWheel::take(Tick now, std::vector<std::uint32_t>& due) {
    const bool is_new_lap = now >> bits != now_ >> bits;
    now_ = now;
    if (is_new_lap) {
        Recycled<Waiting> waiting;
        waiting.swap(laps_[(now >> bits) % spokes]);
        for (const Waiting& entry : waiting)
            add(entry.due, entry.id);
    }
    const Tick spoke = now % spokes;
    due.insert(due.end(), ticks_[spoke].begin(), ticks_[spoke].end());
    ticks_[spoke] = Recycled<std::uint32_t>(); // Its block will serve a spoke that is filling.
    occupied_[spoke / 64] &= ~(std::uint64_t{1} << (spoke % 64));
}

} // namespace kith
