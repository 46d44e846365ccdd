/// One turn for a list of bodies: look around, decide, avoid, and slide along the mesh.
#pragma once

#include "space/crowd/following.hpp"
#include "space/crowd/kernels.hpp"
#include "space/crowd/manners.hpp"

namespace kith::crowd {

/// All that belongs to one agent profile.
struct Breed {
    const NavMesh* mesh = nullptr;
    float radius_m = 0;
    float height_m = 0;
    Grid grid;
};

Breed make_breed(const NavMesh& mesh, const CrowdTuning& tuning);

/// What movers read, and do not change until all have moved.
struct Surroundings {
    std::span<const Body> bodies;
    std::span<const Breed> breeds;
    const CrowdTuning& tuning;
    const Kernels& kernels;
};

/// Turns for which a standing body may go on making room for others who only stand.
constexpr std::uint8_t most_restless = 200;

/// A change that reaches beyond the body's own rows, and so waits for the merge.
struct Notice {
    enum class Kind : std::uint8_t { search_again, arrived, stuck, sleep, wake };

    Kind kind = Kind::wake;
    std::uint32_t body = 0;
    std::uint8_t calm = 0; ///< For one that is woken: how far short of `most_restless` it starts.

    friend auto operator<=>(const Notice&, const Notice&) = default;
};

/// Holds scratch space, so each chunk of a parallel loop needs its own.
class Mover {
public:
    /// Writes each body as it is after the turn to `moved`, and changes the walkers of those bodies.
    void move(const Surroundings& around, std::span<const std::uint32_t> ids, std::span<Walker> walkers,
              std::span<Body> moved);

    std::span<const Notice> notices() const { return notices_; }

private:
    struct Lane {
        std::uint32_t id = 0;
        Vec2 route_velocity{};
        NearWalls walls;
        Intent intent;
    };

    void look_around(const Surroundings& around, Walker& walker, std::size_t lane);
    void plan(const Surroundings& around, const Walker& walker, std::size_t lane);
    void wake_sleepers(const Lane& lane, const Body& body, const Walker& walker,
                       std::span<const Neighbour> neighbours);
    Body advance(const Surroundings& around, std::size_t lane) const;
    void review(const Surroundings& around, const Lane& lane, Body& moved, Walker& walker);

    std::array<Lane, batch_size> lanes_;
    std::array<Neighbour, most_neighbours> neighbours_;
    Sightings sightings_{};
    Avoidance avoidance_{};
    std::vector<Notice> notices_;
};

} // namespace kith::crowd
