/// `kith new`.
#include "cli/session.hpp"
#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <cmath>
#include <filesystem>

namespace kith::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view things_to_try = R"(
# Whatever stands here is laid over the pack that this one extends. For example:
#
# needs:
#   sleep: {decay: 0.06}
# remove: [needs.intimacy]
#
# To name people, add a people.csv with a 'name' column. 'kith reference packs' lists every key.
)";

/// The level stays where it is, since it may have tilesets or buffers beside it.
std::string path_to_level(const fs::path& folder, const std::string& level) {
    const fs::path file = fs::weakly_canonical(fs::absolute(level));
    const fs::path from_pack = file.lexically_proximate(fs::weakly_canonical(fs::absolute(folder)));
    return (std::count(from_pack.begin(), from_pack.end(), "..") <= 1 ? from_pack : file).generic_string();
}

/// A hundred, unless the level has too little ground or too few beds for them.
std::int64_t population_for(Options trial) {
    constexpr double usual = 100;
    constexpr double ground_each_m2 = 25;
    trial.population = static_cast<std::int64_t>(usual);
    Session session(trial, Session::Contents::everything);
    if (!session.has_world())
        session.require_world();
    const Json summary = session.query("summary");
    return static_cast<std::int64_t>(
        std::max(1.0, std::min({usual, summary["ground"].get<double>() / ground_each_m2,
                                summary["room_in_homes"].get<double>()})));
}

/// Slows the clock, on a large level, until the longer commutes take about half an hour.
std::string clock_for(const Json& summary, std::vector<std::string>& assumed) {
    constexpr double wanted_minutes = 35;
    const double minutes = summary["long_commute"];
    const double usual = summary["clock"]["ratio"];
    const double ratio = std::clamp(std::floor(usual * wanted_minutes / std::max(minutes, 1.0)), 1.0, usual);
    assumed.push_back(fmt::format("set the clock's ratio to {}, so that commutes fit the day", ratio));
    return fmt::format("clock:\n  ratio: {} # calendar seconds for each second of walking\n", ratio);
}

} // namespace

int new_command(const Options& options) {
    const fs::path folder = options.pack;
    if (std::error_code error;
        fs::exists(folder, error) && (!fs::is_directory(folder, error) || !fs::is_empty(folder, error)))
        throw Failure(options.pack +
                      ": it is already there, and is left as it is; name a new or empty folder");

    Options trial = options;
    trial.pack = "base";
    const std::int64_t population = options.level.empty() ? 0 : population_for(trial);
    trial.population = population;
    Session session(trial,
                    options.level.empty() ? Session::Contents::level_only : Session::Contents::everything);
    if (!session.has_world())
        session.require_world();

    std::string yaml = "# yaml-language-server: $schema=kith.schema.json\n";
    std::vector<std::string> assumed;
    if (options.level.empty()) {
        yaml += "extends: town\nseed: 2 # another seed lays out another town\n";
    } else {
        for (const Json& note : session.report()["notes"])
            assumed.push_back(
                note["problem"].get<std::string>() +
                (note["remedy"].get<std::string>().empty() ? "" : "; " + note["remedy"].get<std::string>()));
        assumed.push_back(fmt::format("set the population to {}", population));
        yaml += fmt::format("extends: base\npopulation: {}\nlevel:\n  file: {}\n{}", population,
                            text_of(path_to_level(folder, options.level)),
                            clock_for(session.query("summary"), assumed));
    }

    if (std::error_code error; !fs::create_directories(folder, error) && error)
        throw Failure(
            fmt::format("{}: the folder cannot be made ({}); name another", options.pack, error.message()));
    write_file((folder / "pack.yaml").string(), yaml.append(things_to_try));
    write_file((folder / "kith.schema.json").string(), session.query("schema").dump(1) + '\n');

    if (options.json) {
        print_line(text_of({{"pack", options.pack}, {"assumed", assumed}}));
        return 0;
    }
    print_line(bold("Made " + printable((folder / "pack.yaml").string())) +
               (assumed.empty() ? "" : ". To furnish the level, Kith"));
    for (const std::string& assumption : assumed)
        print_line("  - " + printable(assumption));
    print_line("Run it with: kith run " + printable(options.pack));
    return 0;
}

} // namespace kith::cli
