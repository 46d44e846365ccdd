/// Each gate's walk from the landmarks. After a carve only the walks that have changed are worked out again.
#include "space/nav/gates.hpp"

namespace kith::nav {

namespace {

constexpr std::int16_t farthest_bearing = std::numeric_limits<std::int16_t>::max();

/// The shortest walks from some gates to all, mended from any first guess (Ramalingam and Reps, "An
/// incremental algorithm for a generalization of the shortest-path problem"). Every step counts for at least
/// 1, so there is one answer whatever the guess. Of two twins the lower stands for both.
class LandmarkWalks {
public:
    LandmarkWalks(const Gates& gates, std::vector<Centimetres> guess)
        : gates_(gates), walks_(std::move(guess)), offers_(walks_) {}

    void start_at(Row gate) { offer(lower(gate), 0); }

    /// For each gate whose guess may not be the best that its neighbours' guesses offer. Before `start_at`.
    void doubt(Row gate) {
        gate = lower(gate);
        Centimetres best = endless;
        for (const Row side : {gate, gates_[gate].twin}) {
            const Row first = gates_.first_of(gates_[side].layer);
            for (Row other = first; other < gates_.first_of(gates_[side].layer + 1); ++other)
                if (const Centimetres walk = walks_[lower(other)]; other != side && walk != endless)
                    best = std::min(best, walk + std::max(gates_.walks_from(other)[side - first], 1));
        }
        offer(gate, best);
    }

    std::vector<Centimetres> settle() && {
        while (!open_.empty())
            if (const auto [rank, gate] = open_.pop();
                walks_[gate] != offers_[gate] && rank == std::min(walks_[gate], offers_[gate]))
                settle(gate);
        for (Row gate = 0; gate < walks_.size(); ++gate)
            walks_[gate] = walks_[lower(gate)];
        return std::move(walks_);
    }

private:
    Row lower(Row gate) const { return std::min(gate, gates_[gate].twin); }

    void offer(Row gate, Centimetres walk) {
        offers_[gate] = walk;
        if (walk != walks_[gate])
            open_.push(std::min(walk, walks_[gate]), gate);
    }

    /// A walk that has grown is first given up, and so are the offers that rested on it.
    void settle(Row gate) {
        const Centimetres was = walks_[gate];
        const bool is_shorter = offers_[gate] < was;
        const Centimetres walk = walks_[gate] = is_shorter ? offers_[gate] : endless;
        if (!is_shorter)
            offer(gate, offers_[gate]);
        for (const Row side : {gate, gates_[gate].twin}) {
            Row other = gates_.first_of(gates_[side].layer);
            for (const Centimetres across : gates_.walks_from(side)) {
                const Row next = lower(other++);
                const Centimetres step = std::max(across, 1);
                if (is_shorter && walk + step < offers_[next])
                    offer(next, walk + step);
                else if (!is_shorter && next != gate && was + step == offers_[next])
                    doubt(next);
            }
        }
    }

    const Gates& gates_;
    std::vector<Centimetres> walks_;
    std::vector<Centimetres> offers_; ///< The best walk by way of a neighbour; 0 at a landmark.
    Queue open_;
};

/// Each island's landmark is its outermost gate in that direction.
std::vector<Row> landmarks_towards(const Gates& gates, double angle) {
    const Surface& surface = gates.surface();
    const Point2 outwards(cosine(angle), sine(angle));
    std::vector<Row> landmarks(surface.island_boxes.size(), no_row);
    std::vector<double> scores(landmarks.size());
    for (Row gate = 0; gate < gates.size(); ++gate) {
        const Row island = surface.layers[gates[gate].layer].island.index;
        const Box& box = surface.island_boxes[island];
        const Point2 offset =
            gates[gate].spot.at - from_above(surface.grid.origin) - from_above((box.low + box.high) / 2.0F);
        // Without the charge for lying off the line, a square island would offer only its corners.
        const double score = glm::dot(offset, outwards) - std::abs(cross(offset, outwards));
        if (landmarks[island] == no_row || score > scores[island]) {
            landmarks[island] = gate;
            scores[island] = score;
        }
    }
    std::erase(landmarks, no_row);
    return landmarks;
}

/// By gate, the row that it had among earlier gates, if the layer on either side of it is as it was. Nothing
/// if the two sides disagree.
std::vector<Row> earlier_rows(const Gates& gates, const Gates& earlier, std::span<const Row> same_layers) {
    const auto own_row = [&](Row gate) {
        const Row layer = gates[gate].layer;
        return same_layers[layer] == no_row
                   ? no_row
                   : earlier.first_of(same_layers[layer]) + gate - gates.first_of(layer);
    };
    std::vector<Row> rows(gates.size());
    for (Row gate = 0; gate < gates.size(); ++gate) {
        const Row own = own_row(gate);
        const Row twin = own_row(gates[gate].twin);
        if (own != no_row && twin != no_row && earlier[own].twin != twin)
            return {};
        rows[gate] = std::min(own, twin);
    }
    return rows;
}

} // namespace

void Gates::take_bearings(const Jobs& jobs, const Gates* earlier, std::span<const Row> same_layers) {
    constexpr std::size_t directions = std::tuple_size_v<Bearings>;
    const std::vector<Row> rows =
        earlier != nullptr ? earlier_rows(*this, *earlier, same_layers) : std::vector<Row>();
    jobs.for_chunks(directions, 1, [&](std::size_t direction, std::size_t, std::size_t) {
        std::vector<Centimetres> guess(gates_.size(), endless);
        std::vector<Row> doubtful;
        for (Row gate = 0; earlier != nullptr && gate < rows.size(); ++gate) {
            if (rows[gate] != no_row)
                guess[gate] = earlier->from_landmarks_[direction][rows[gate]];
            if (guess[gate] == 0 || same_layers[gates_[gate].layer] == no_row)
                doubtful.push_back(gate);
        }
        LandmarkWalks walks(*this, std::move(guess));
        for (const Row gate : doubtful)
            walks.doubt(gate);
        for (const Row gate : landmarks_towards(*this, 2 * pi * static_cast<double>(direction) / directions))
            walks.start_at(gate);
        from_landmarks_[direction] = std::move(walks).settle();
    });

    for (const std::vector<Centimetres>& walks : from_landmarks_)
        if (!walks.empty())
            bearing_unit_ = std::max(bearing_unit_, std::ranges::max(walks) / farthest_bearing + 1);
    bearings_.resize(gates_.size());
    for (Row gate = 0; gate < gates_.size(); ++gate)
        for (std::size_t direction = 0; direction < directions; ++direction)
            bearings_[gate][direction] =
                static_cast<std::int16_t>(from_landmarks_[direction][gate] / bearing_unit_);
}

Bearings Gates::bearings_of(Row layer, std::span<const Centimetres> walks) const {
    Bearings bearings;
    bearings.fill(farthest_bearing);
    Row gate = first_of(layer);
    for (const Centimetres walk : walks) {
        const int units = walk / bearing_unit_;
        for (std::size_t i = 0; i < bearings.size(); ++i)
            bearings[i] = static_cast<std::int16_t>(std::min<int>(bearings[i], bearings_[gate][i] + units));
        ++gate;
    }
    return bearings;
}

} // namespace kith::nav
