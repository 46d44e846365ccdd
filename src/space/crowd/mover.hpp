/// One turn for a list of bodies: look around, decide, avoid, and slide along the mesh.
#pragma once

#include "space/crowd/avoidance.hpp"
#include "space/crowd/following.hpp"
#include "space/crowd/manners.hpp"
#include "space/crowd/sight.hpp"

namespace kith::crowd {

/// All that belongs to one agent profile.
struct Breed {
    const NavMesh* mesh = nullptr;
    float radius_m = 0;
    float height_m = 0;
    Grid grid;
};

Breed make_breed(const NavMesh& mesh, const CrowdTuning& tuning);

/// What movers work on. Bodies and grids do not change until all have moved.
struct Surroundings {
    std::span<const Body> bodies;
    std::span<Walker> walkers; ///< Each is written by its own body alone, and its `walk` by none.
    std::span<const Breed> breeds;
    const CrowdTuning& tuning;
    const SightKernel& sight;
    AvoidanceKernel avoid;
    std::uint8_t turn;
};

/// Turns for which a standing body may go on making room for others who only stand.
constexpr std::uint8_t most_restless = 200;

/// A change that reaches beyond the body's own rows, and so waits for the merge.
struct Notice {
    enum class Kind : std::uint8_t { search_again, rejoin, arrived, stuck, sleep, wake };

    Kind kind = Kind::wake;
    std::uint32_t body = 0;
    std::uint8_t calm = 0; ///< For one that is woken: how far short of `most_restless` it starts.

    friend auto operator<=>(const Notice&, const Notice&) = default;
};

/// Holds scratch space, so each chunk of a parallel loop needs its own.
class Mover {
public:
    /// Writes each body as it is after the turn to `moved`, and changes the walkers of those bodies.
    void move(const Surroundings& around, std::span<const std::uint32_t> ids, std::span<Body> moved);

    std::span<const Notice> notices() const { return notices_; }

private:
    struct Lane {
        std::uint32_t id = 0;
        Vec2 route_velocity{};
        NearWalls walls;
        Intent intent;
    };

    void follow_route(const Surroundings& around, Lane& lane);
    void look_around(const Surroundings& around, std::size_t lane);
    std::span<const Neighbour> gather_neighbours(const Surroundings& around, std::size_t lane);
    void plan(const Surroundings& around, std::size_t lane);
    void load_lane(const Surroundings& around, std::span<const Neighbour> neighbours, std::size_t lane);
    void wake_sleepers(const Body& body, const Walker& walker, std::span<const Neighbour> neighbours);
    void review(const Surroundings& around, const Lane& lane, const Body& moved);

    std::array<Lane, batch_size> lanes_;
    std::array<Neighbour, most_neighbours> neighbours_;
    Sightings sightings_{};
    Avoidance avoidance_{};
    std::vector<Notice> notices_;
};

} // namespace kith::crowd
