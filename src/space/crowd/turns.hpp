/// Who moves on which tick. Derived state: no result depends on the order within a turn.
#pragma once

#include "space/crowd/body.hpp"

#include <algorithm>

namespace kith::crowd {

class Turns {
public:
    /// Joins the emptiest turn, which keeps the cost of ticks even, and returns it.
    std::uint8_t join(std::uint32_t body) {
        const auto is_emptier = [](const auto& a, const auto& b) { return a.size() < b.size(); };
        const auto turn = std::min_element(bodies_.begin(), bodies_.end(), is_emptier);
        const auto index = static_cast<std::uint8_t>(turn - bodies_.begin());
        join(body, index);
        return index;
    }

    void join(std::uint32_t body, std::uint8_t turn) {
        if (body >= places_.size())
            places_.resize(body + 1);
        places_[body] = static_cast<std::uint32_t>(bodies_[turn].size());
        bodies_[turn].push_back(body);
        ++count_;
    }

    void leave(std::uint32_t body, std::uint8_t turn) {
        std::vector<std::uint32_t>& bodies = bodies_[turn];
        places_[bodies.back()] = places_[body];
        bodies[places_[body]] = bodies.back();
        bodies.pop_back();
        --count_;
    }

    std::span<const std::uint32_t> due(Tick now) const { return bodies_[turn_at(now)]; }
    bool empty() const { return count_ == 0; }

private:
    std::array<std::vector<std::uint32_t>, turn_count> bodies_;
    std::vector<std::uint32_t> places_; ///< By body: where it is in its turn's list.
    std::size_t count_ = 0;
};

} // namespace kith::crowd
