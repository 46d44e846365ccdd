/// The commands that ask one thing of a pack or its world: `check`, `bake`, `query`, `map` and `reference`.
#include "cli/running.hpp"
#include "cli/saves.hpp"
#include "cli/scenario.hpp"
#include "cli/terminal.hpp"
#include "cli/tree.hpp"
#include "map/svg.hpp"

#include <fmt/core.h>

namespace kith::cli {
namespace {

/// As far as a scenario can be checked without the world that it is for.
int check_scenario(const Options& options) {
    Json errors = Json::array();
    read_scenario(options.pack, errors);
    for (const Json& error : errors)
        print_error(line_of(error));
    print_line(options.json
                   ? text_of({{"errors", errors}, {"warnings", Json::array()}, {"notes", Json::array()}})
                   : fmt::format("{}: a scenario with {}", printable(options.pack),
                                 counted(errors.size(), "error")));
    return errors.empty() ? 0 : 1;
}

} // namespace

int check_command(const Options& options) {
    if (is_scenario(options.pack))
        return check_scenario(options);
    const Session session(options, Session::Contents::everything, saved_origin(options));
    const Json& report = session.report();
    for (const Json& error : report["errors"])
        print_error(line_of(error));
    if (options.json) {
        print_line(text_of(report));
    } else {
        for (const Json& warning : report["warnings"])
            print_error(line_of(warning) + " (warning)");
        // Trees are checked in a world that was made up for them, and how it was is of no interest.
        const bool is_tree = options.pack.ends_with(".xml") || options.pack.ends_with(".btproj");
        for (const Json& note : is_tree ? Json::array() : report["notes"])
            print_line(faint(line_of(note)));
        const std::string verdict =
            fmt::format("{}: {}, {}", printable(options.pack), counted(report["errors"].size(), "error"),
                        counted(report["warnings"].size(), "warning"));
        print_line(session.has_world() ? good(verdict) : bad(verdict));
    }
    return session.has_world() ? 0 : 1;
}

int bake_command(const Options& options) {
    const auto bake = [](const kith_world_def& def, kith_world**) {
        return kith_bake_regions(&def, nullptr, nullptr);
    };
    const Session session(options, Session::Contents::everything, {options.pack, bake});
    const Json& report = session.report();
    for (const Json& warning : report["warnings"])
        print_error(line_of(warning) + " (warning)");
    if (!report["errors"].empty())
        throw Failure(lines_of(report["errors"]));
    if (options.json)
        print_line(text_of(report));
    else
        fmt::print("{}", lines_of(report["notes"]));
    return 0;
}

int query_command(const Options& options) {
    check_running_options(options);
    Session session(options, Session::Contents::everything, saved_origin(options));
    run_if_told(session.require_world(), options);
    if (options.json)
        print_line(session.query_text(options.path));
    else
        print_tree(session.query(options.path));
    return 0;
}

int map_command(const Options& options) {
    check_running_options(options);
    Session session(options, Session::Contents::everything, saved_origin(options));
    run_if_told(session.require_world(), options);
    write_file(options.svg,
               draw_map(session.query_text("level"), text_of(session.query("people")["people"])));
    print_line(options.json ? text_of({{"svg", options.svg}}) : "Drew " + printable(options.svg));
    return 0;
}

int reference_command(const Options& options) {
    Options base = options;
    base.pack = options.pack.empty() ? "base" : options.pack;
    Session session(base, Session::Contents::level_only);
    session.require_world();
    if (options.page == "schema")
        print_line(session.query("schema").dump(2));
    else if (options.page == "nodes")
        fmt::print("{}", session.query("nodes")["xml"].get<std::string>());
    else
        fmt::print("{}", session.query("reference")[options.page].get<std::string>());
    return 0;
}

} // namespace kith::cli
