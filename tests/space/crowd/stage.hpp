/// A level with a crowd on it, and a record of all that should never happen there.
#pragma once

#include "core/random.hpp"
#include "space/crowd/crowd.hpp"

#include <functional>

namespace kith::test {

/// A level, baked for each profile.
class Ground {
public:
    explicit Ground(const Level& level, const std::vector<AgentProfile>& profiles = {{}});

    std::span<const RouteMap* const> maps() const { return pointers_; }
    const NavMesh& mesh(std::size_t profile = 0) const { return maps_[profile]->mesh(); }
    NavPoint random_point(Random& random) const; ///< On the largest island.

private:
    std::vector<std::unique_ptr<RouteMap>> maps_;
    std::vector<const RouteMap*> pointers_;
};

Level open_floor(double side_m);

/// Two rooms of 15 by 16 m either side of a wall that is centred on x = 0, with a gap centred on `door_z_m`.
Level two_rooms(double door_m, double wall_m, double door_z_m = 0);

/// A grid of 1 m cells in which all but '.' is solid.
Level drawn(const std::vector<std::string>& rows);

struct Setup {
    CrowdTuning tuning;
    RouteTuning routes;
    Simd simd = Simd::best;
    Jobs jobs;
};

class Stage {
public:
    /// People are numbered as they are added, and own their bodies by that number.
    struct Person {
        BodyId body;
        bool is_walking = false;
        std::optional<WalkResult> result;
        double ended_s = 0;
        Point seen_at{};
    };

    explicit Stage(const Ground& ground, const Setup& setup = {});

    std::uint32_t add(Point at, std::size_t profile = 0);
    std::uint32_t send(Point from, const Walk& walk);
    void walk(std::uint32_t person, const Walk& walk);
    void remove(std::uint32_t person);

    void run(double seconds);
    /// Returns whether every walk ended in time.
    bool finish_walks(double most_s);

    Tick last_tick() const { return now_ - 1; }
    double now_s() const { return static_cast<double>(now_) / ticks_per_second; }
    Point position(std::uint32_t person) const { return crowd.location(people[person].body).position; }
    int count(WalkResult result) const { return results_[static_cast<std::size_t>(result)]; }
    double closest_now_m() const; ///< Between any two centres.
    std::uint64_t hash() const;

    Crowd crowd;
    std::vector<Person> people;
    std::function<void(std::uint32_t person)> on_end;
    std::function<void()> on_tick; ///< After each.
    bool watches_distances = true;
    double closest_m = 1e9;    ///< The least that `closest_now_m` has been, while it is watched.
    double longest_step_m = 0; ///< In a tenth of a second.

private:
    void tick();
    void watch();

    const Ground& ground_;
    Jobs jobs_;
    Tick now_ = 0;
    int walking_ = 0;
    std::array<int, 5> results_{};
};

/// Sends `each_way` people from each of `two_rooms` to places in the other.
void send_both_ways(Stage& stage, int each_way, std::uint64_t seed);

} // namespace kith::test
