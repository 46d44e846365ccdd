/// Kith's avoidance alone, on open ground: the grid, the search for neighbours and the choice of a velocity,
/// with no routes, walls or manners. It is what RVO2's step does, and a header so that a peer can be built
/// beside it.
#pragma once

#include "walking.hpp"

#include "space/crowd/avoidance.hpp"
#include "space/crowd/body.hpp"
#include "space/crowd/sight.hpp"

namespace kith::bench {

class Avoiders {
public:
    Avoiders(const Trial& trial, float radius_m, Simd simd)
        : trips_(trial.trips), touching_m_(2 * radius_m), sight_(crowd::sight_kernel(simd)),
          avoid_(crowd::avoidance_kernel(simd)), grid_(1.5F * view_m()), velocities_(trips_.size()),
          chosen_(trips_.size()) {
        for (const Trip& trip : trips_) {
            grid_.add(static_cast<std::uint32_t>(centres_.size()), trip.start);
            centres_.push_back(trip.start);
        }
        batch_.most_change_m_s.fill(tuning_.acceleration_m_s2 * crowd::turn_s);
        batch_.foresight_s.fill(tuning_.foresight_s);
        batch_.seeks_gap.fill(1);
        for (crowd::NeighbourRows& rows : batch_.neighbours) {
            rows.apart_m.fill(touching_m_);
            rows.touch_m.fill(touching_m_);
            rows.share.fill(0.5F);
        }
    }

    void walk_for_a_second() {
        for (int update = 0; update < 10; ++update) {
            for (std::size_t first = 0; first < trips_.size(); first += crowd::batch_size)
                choose(first, std::min(crowd::batch_size, trips_.size() - first));
            velocities_.swap(chosen_);
            for (std::uint32_t id = 0; id < trips_.size(); ++id)
                grid_.move(id, centres_[id] += at_height(velocities_[id] * crowd::turn_s, 0));
        }
    }

    const std::vector<Point>& centres() const { return centres_; }
    double mean_remaining_m() const { return mean_distance_m(centres_, trips_); }

private:
    static constexpr float focus_share = 0.36F; // As in the crowd.

    float view_m() const { return touching_m_ + (1 - focus_share) * tuning_.sight_m; }

    void choose(std::size_t first, std::size_t lanes) {
        std::array<crowd::Look, crowd::batch_size> looks;
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            const auto id = static_cast<std::uint32_t>(first + lane);
            const Vec2 heading = crowd::direction_of(crowd::offset_between(centres_[id], trips_[id].goal));
            const Vec2 focus_m = heading * (focus_share * tuning_.sight_m);
            batch_.wanted.set(lane, heading * trips_[id].speed_m_s);
            looks[lane] = {id, crowd::to_grid(centres_[id]), focus_m, view_m(), touching_m_, 2, 2};
            grid_.prefetch_near(crowd::to_grid(centres_[id] + at_height(focus_m, 0)),
                                static_cast<std::uint32_t>(view_m() / crowd::grid_unit_m));
        }
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            sightings_.count[lane] = 0;
            sight_.look(grid_, looks[lane], sightings_, lane);
        }
        sight_.keep_nearest(sightings_, lanes);
        for (std::size_t lane = 0; lane < lanes; ++lane)
            load(first + lane, lane);
        avoid_(batch_, lanes, tuning_);
        for (std::size_t lane = 0; lane < lanes; ++lane)
            chosen_[first + lane] = batch_.chosen.at(lane);
    }

    void load(std::size_t id, std::size_t lane) {
        batch_.velocity.set(lane, velocities_[id]);
        batch_.top_speed_m_s[lane] = trips_[id].speed_m_s;
        batch_.neighbour_count[lane] = sightings_.count[lane];
        for (std::size_t i = 0; i < sightings_.count[lane]; ++i) {
            const std::uint32_t other = crowd::body_of(sightings_.rows[i][lane]);
            crowd::NeighbourRows& rows = batch_.neighbours[i];
            rows.offset.set(lane, crowd::offset_between(centres_[id], centres_[other]));
            rows.velocity.set(lane, velocities_[other]);
        }
    }

    CrowdTuning tuning_;
    std::span<const Trip> trips_;
    float touching_m_;
    crowd::SightKernel sight_;
    crowd::AvoidanceKernel avoid_;
    crowd::Grid grid_;
    std::vector<Point> centres_;
    std::vector<Vec2> velocities_;
    std::vector<Vec2> chosen_;
    crowd::Sightings sightings_{};
    crowd::Avoidance batch_{};
};

} // namespace kith::bench
