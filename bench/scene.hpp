/// What a benchmark scene is: a function that runs Kith and its peer in turn, and reports on both.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kith::bench {

/// One row of a report. In JSON it is `kith.KEY` and `peer.KEY`.
struct Figure {
    std::string key; ///< With its unit last: `step_ms`.
    std::optional<double> kith;
    std::optional<double> peer;
};

struct Report {
    std::string peer;
    double ratio = 0; ///< The peer's cost over Kith's.
    std::vector<Figure> figures;
};

struct Scene {
    std::string_view name;
    std::string_view summary;
    Report (*run)(); ///< Throws if the scene cannot be set up.
};

std::span<const Scene> scenes();

/// The processor time that the calling thread has used, which other work on the machine hardly disturbs.
double thread_seconds();

template <class Work>
double seconds_for(const Work& work) {
    const double start = thread_seconds();
    work();
    return thread_seconds() - start;
}

/// What the process has in use.
double heap_mb();
/// The most that has been resident at once.
double peak_mb();
/// How often the calling thread has used `new`.
std::size_t allocations();

double mean(std::span<const double> samples);
/// The sample that `share` of them, from 0 to 1, do not exceed.
double percentile(std::vector<double> samples, double share);

} // namespace kith::bench
