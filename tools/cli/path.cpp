/// `kith path`.
#include "cli/session.hpp"
#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <cmath>

#include <sstream>

namespace kith::cli {
namespace {

struct Trip {
    int line = 0;
    std::array<double, 6> ends{};
};

/// Blank lines and those that begin with # are passed over. Every faulty line is reported at once.
std::vector<Trip> read_trips(const std::string& file) {
    std::istringstream input(read_text(file, "a file with six numbers a line"));
    constexpr int most_faults = 50;
    std::vector<Trip> trips;
    std::string faults;
    int line_number = 0;
    int fault_count = 0;
    for (std::string line; std::getline(input, line) && fault_count < most_faults;) {
        ++line_number;
        const std::size_t first = line.find_first_not_of(" \t\r");
        if (first == std::string::npos || line[first] == '#')
            continue;
        std::string numbers = line;
        std::replace(numbers.begin(), numbers.end(), ',', ' ');
        std::istringstream words(numbers);
        Trip& trip = trips.emplace_back(Trip{line_number});
        const bool is_sound = std::all_of(trip.ends.begin(), trip.ends.end(), [&](double& number) {
            return words >> number && std::abs(number) <= 1e9;
        });
        if (!is_sound || !(words >> std::ws).eof()) {
            faults += fmt::format("{}:{}: '{}' is not a query; write six numbers, from x y z and to x y z\n",
                                  file, line_number, printable(line.substr(0, 60)));
            ++fault_count;
        }
    }
    if (!faults.empty())
        throw Failure(faults);
    return trips;
}

} // namespace

int path_command(const Options& options) {
    const std::vector<Trip> trips = read_trips(options.queries);
    Session session(options, Session::Contents::level_only);
    session.require_world();
    if (!options.json)
        print_line(faint(
            fmt::format("{:>6}  {:<13} {:>10} {:>7}  {}", "line", "status", "length", "points", "links")));
    for (const auto& [line, ends] : trips) {
        const std::string answer =
            session.query_text(fmt::format("route/{},{},{}/{},{},{}/{}", ends[0], ends[1], ends[2], ends[3],
                                           ends[4], ends[5], escaped(options.profile)));
        if (options.json) {
            print_line(answer);
            continue;
        }
        const Json route = Json::parse(answer);
        const std::string status = fmt::format("{:<13}", route["status"].get<std::string>());
        std::string links;
        for (const Json& link : route["links"])
            links += fmt::format("{}{} ({})", links.empty() ? "  " : ", ", link["name"].get<std::string>(),
                                 link["kind"].get<std::string>());
        print_line(fmt::format("{:>6}  {} {:>8.2f} m {:>7}{}", line,
                               route["status"] == "complete" ? status : bad(status),
                               route["length"].get<double>(), route["points"].size(), links));
    }
    return 0;
}

} // namespace kith::cli
