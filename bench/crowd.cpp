/// The `crowd` scene: 10,000 walkers cross a square with kiosks, each in a direction of their own.
#include "detour_crowd.hpp"
#include "scene.hpp"

#include "space/crowd/crowd.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace kith::bench {
namespace {

constexpr double kiosk_m = 3;
constexpr double kiosk_spacing_m = 20;

bool is_by_a_kiosk(Point2 point) {
    const auto is_within = [](double along_m) {
        return std::abs(std::fmod(along_m, kiosk_spacing_m) - kiosk_spacing_m / 2) < kiosk_m / 2 + 0.4;
    };
    return is_within(point.x) && is_within(point.y);
}

/// The crowd starts on the square from 0 to `side_m`, and the ground goes on as far as any goal.
Level make_ground(double side_m) {
    Level level;
    add_floor(level, Point2(-scattered_trip_m - 1), Point2(side_m + scattered_trip_m + 1));
    for (double x = kiosk_spacing_m / 2; x < side_m; x += kiosk_spacing_m)
        for (double z = kiosk_spacing_m / 2; z < side_m; z += kiosk_spacing_m)
            level.blocks.push_back({rectangle(Point2(x, z) - kiosk_m / 2, Point2(x, z) + kiosk_m / 2)});
    return level;
}

class KithCrowd {
public:
    /// Like the peer's, its walkers have their routes before the trial starts.
    KithCrowd(const RouteMap& map, const Trial& trial)
        : crowd_(std::array{&map}, {}, {.work_per_tick = 100'000'000}, Simd::best) {
        for (const Trip& trip : trial.trips) {
            const NavPoint start = map.mesh().nearest(trip.start, 2).value();
            bodies_.push_back(crowd_.add(static_cast<std::uint32_t>(bodies_.size()), 0, start));
            crowd_.walk(bodies_.back(), {.goal = trip.goal, .speed_m_s = trip.speed_m_s});
        }
    }

    void walk_for_a_second() {
        for (Tick tick = 0; tick < ticks_per_second; ++tick)
            if (!crowd_.step(now_++, jobs_).empty())
                throw std::runtime_error("a walk ended before the trial did");
    }

    std::vector<Point> centres() const {
        std::vector<Point> found(bodies_.size());
        std::transform(bodies_.begin(), bodies_.end(), found.begin(),
                       [&](BodyId body) { return crowd_.location(body).position; });
        return found;
    }

    double mean_remaining_m() const {
        double sum = 0;
        for (const BodyId body : bodies_)
            sum += crowd_.remaining_m(body).value();
        return sum / static_cast<double>(bodies_.size());
    }

private:
    Crowd crowd_;
    Jobs jobs_;
    Tick now_ = 0;
    std::vector<BodyId> bodies_;
};

/// Adds the figures for one density, and returns its ratio.
double compare(const std::string& name, double density_per_m2, Report& report) {
    const AgentProfile profile;
    const double side_m = std::sqrt(scattered_walkers / density_per_m2);
    const Level level = make_ground(side_m);
    const Trial trial = scatter_walkers(density_per_m2, is_by_a_kiosk);

    Diagnostics diagnostics;
    auto mesh = NavMesh::bake(level, profile, {}, Jobs(), diagnostics);
    if (!mesh)
        throw std::runtime_error(diagnostics.error_lines());
    const RouteMap map(std::move(mesh), Jobs());
    KithCrowd crowd(map, trial);
    const WalkingFigures ours = measure_walking(crowd, trial, profile.radius_m);
    const DetourFigures theirs = run_detour_crowd(DetourMesh(level, profile), trial);

    const double ratio = theirs.update_ms / ours.update_ms;
    add_figures(name, ours, theirs, report);
    report.figures.push_back({name + "_blinkered_share", std::nullopt, theirs.blinkered_share});
    report.figures.push_back({name + "_ratio", ratio, std::nullopt});
    return ratio;
}

} // namespace

Report crowd_scene() {
    Report report{.peer = "DetourCrowd", .figures = {{"walkers", scattered_walkers, scattered_walkers}}};
    const double sparse = compare("sparse", 0.25, report);
    const double dense = compare("dense", 1, report);
    report.ratio = std::min(sparse, dense);
    return report;
}

} // namespace kith::bench
