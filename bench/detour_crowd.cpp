#include "detour_crowd.hpp"

#include <DetourCommon.h>
#include <DetourCrowd.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace kith::bench {
namespace {

constexpr int updates_per_second = 10;
constexpr int most_candidates = 32;
constexpr std::size_t most_walkers = 0xffff / 4; // Each may be entered in four cells of the grid.

/// The demo's twelve radii, or as far as keeps the expected number of candidates a quarter under the limit.
float query_range_m(float radius_m, double density_per_m2) {
    const auto square_m = static_cast<float>(std::sqrt(0.75 * most_candidates / density_per_m2));
    const float margin_m = 5 * radius_m; // A cell of the grid, and a body.
    return std::clamp((square_m - margin_m) / 2, 3 * radius_m, 12 * radius_m);
}

class PeerCrowd {
public:
    PeerCrowd(const DetourMesh& mesh, const Trial& trial) : mesh_(mesh) {
        const AgentProfile& profile = mesh.profile();
        if (trial.trips.empty() || trial.trips.size() > most_walkers ||
            !crowd_.init(static_cast<int>(trial.trips.size()), profile.radius_m, &mesh.mesh()))
            throw std::runtime_error("DetourCrowd holds from 1 to 16,383 walkers");

        dtObstacleAvoidanceParams avoidance = *crowd_.getObstacleAvoidanceParams(0);
        avoidance.velBias = 0.5F;
        avoidance.adaptiveDivs = 7;
        avoidance.adaptiveRings = 3;
        avoidance.adaptiveDepth = 3;
        crowd_.setObstacleAvoidanceParams(0, &avoidance);

        body_.radius = profile.radius_m;
        body_.height = profile.height_m;
        body_.maxAcceleration = 8;
        body_.collisionQueryRange = query_range_m(profile.radius_m, trial.density_per_m2);
        body_.pathOptimizationRange = 30 * profile.radius_m;
        body_.updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE | DT_CROWD_OPTIMIZE_VIS |
                            DT_CROWD_OPTIMIZE_TOPO;
    }

    /// Returns whether its path reaches the goal.
    bool add(const Trip& trip) {
        const DetourMesh::Spot start = mesh_.nearest(trip.start);
        DetourMesh::Spot goal = mesh_.nearest(trip.goal);
        int count = 0;
        mesh_.query().findPath(start.polygon, goal.polygon, &start.position.x, &goal.position.x,
                               crowd_.getFilter(0), path_.data(), &count, static_cast<int>(path_.size()));
        if (count == 0)
            throw std::runtime_error("a trip starts or ends off the peer's navmesh");
        const bool is_whole = path_[count - 1] == goal.polygon;
        const Vec3 wanted = goal.position;
        goal.polygon = path_[count - 1];
        mesh_.query().closestPointOnPoly(goal.polygon, &wanted.x, &goal.position.x, nullptr);

        body_.maxSpeed = trip.speed_m_s;
        dtCrowdAgent& agent = *crowd_.getEditableAgent(crowd_.addAgent(&start.position.x, &body_));
        constexpr int spare_polygons = 256;
        std::destroy_at(&agent.corridor);
        std::construct_at(&agent.corridor)->init(count + spare_polygons);
        agent.corridor.reset(start.polygon, &start.position.x);
        agent.corridor.setCorridor(&goal.position.x, path_.data(), count);
        agent.targetRef = goal.polygon;
        dtVcopy(agent.targetPos, &goal.position.x);
        agent.targetState = DT_CROWDAGENT_TARGET_VALID;
        agents_.push_back(&agent);
        return is_whole;
    }

    void walk_for_a_second() {
        for (int i = 0; i < updates_per_second; ++i)
            crowd_.update(1.0F / updates_per_second, nullptr);
    }

    std::vector<Point> centres() const {
        std::vector<Point> found;
        found.reserve(agents_.size());
        for (const dtCrowdAgent* agent : agents_)
            found.push_back(mesh_.to_world(agent->npos));
        return found;
    }

    double mean_remaining_m() const {
        double sum = 0;
        for (const dtCrowdAgent* agent : agents_)
            sum += mesh_.length_m(agent->npos, agent->corridor.getTarget(), agent->corridor.getPath(),
                                  agent->corridor.getPathCount());
        return sum / static_cast<double>(agents_.size());
    }

    double blinkered_share() const {
        const float range = body_.collisionQueryRange;
        const auto blinkered = std::count_if(agents_.begin(), agents_.end(), [&](const dtCrowdAgent* agent) {
            std::array<unsigned short, most_candidates + 1> ids{};
            const float* at = agent->npos;
            return crowd_.getGrid()->queryItems(at[0] - range, at[2] - range, at[0] + range, at[2] + range,
                                                ids.data(), ids.size()) > most_candidates;
        });
        return static_cast<double>(blinkered) / static_cast<double>(agents_.size());
    }

private:
    const DetourMesh& mesh_;
    dtCrowd crowd_;
    dtCrowdAgentParams body_{};
    std::vector<const dtCrowdAgent*> agents_;
    std::vector<dtPolyRef> path_ = std::vector<dtPolyRef>(8192);
};

} // namespace

DetourFigures run_detour_crowd(const DetourMesh& mesh, const Trial& trial) {
    PeerCrowd crowd(mesh, trial);
    std::size_t routed = 0;
    for (const Trip& trip : trial.trips)
        routed += crowd.add(trip) ? 1 : 0;
    const WalkingFigures figures = measure_walking(crowd, trial, mesh.profile().radius_m);
    return {figures, routed, crowd.blinkered_share()};
}

} // namespace kith::bench
