/// The `kith` program: its command line, and nothing else.
#include "cli/options.hpp"
#include "cli/terminal.hpp"

#include <CLI/CLI.hpp>
#include <kith/kith.h>

namespace kith::cli {
namespace {

void add_world_options(CLI::App& command, Options& options) {
    command.add_option("PACK", options.pack, "A folder, or a shipped pack such as 'town'")->required();
    command.add_option("--seed", options.seed, "Instead of the pack's")->check(CLI::NonNegativeNumber);
    command.add_option("--population", options.population, "Instead of the pack's")
        ->check(CLI::Range(0, 2'000'000));
    command.add_option("--threads", options.threads, "By default one for each core")
        ->check(CLI::Range(1, 1024));
    command.add_flag("--json", options.json, "Print JSON and nothing else");
}

void add_running_options(CLI::App& command, Options& options) {
    add_world_options(command, options);
    CLI::Option* days =
        command.add_option("--days", options.days, "Run this many days")->check(CLI::Range(0.0, 1e5));
    CLI::Option* ticks = command.add_option("--ticks", options.ticks, "Run this many ticks, at 60 a second")
                             ->check(CLI::Range(std::int64_t{0}, std::int64_t{200'000'000'000}))
                             ->excludes(days);
    command.add_option("--until", options.until, "Then run on to a time of day, such as 14:10")
        ->excludes(ticks);
    command.add_option("--observer", options.observers, "Watch from X,Y,Z; give it again for more observers")
        ->allow_extra_args(false)
        ->type_name("X,Y,Z");
    command.add_option("--scenario", options.scenario, "A YAML file of timed commands")->type_name("FILE");
    command.add_option("--simd", options.simd, "Vector instructions")
        ->check(CLI::IsMember({"scalar", "best"}));
}

int parse_and_run(int count, char** arguments) {
    Options options{.program = count > 0 ? arguments[0] : "kith"};
    CLI::App app("Kith runs living worlds. Try: kith run town", "kith");
    app.require_subcommand(1);
    app.set_version_flag("--version", kith_version());
    int (*chosen)(const Options&) = nullptr;
    const auto add = [&](const char* name, int (*run)(const Options&), const char* purpose) -> CLI::App& {
        return *app.add_subcommand(name, purpose)->callback([&chosen, run] { chosen = run; });
    };

    CLI::App& make = add("new", new_command, "Make a pack that runs as it is");
    make.add_option("DIR", options.pack, "A new or empty folder")->required();
    make.add_option("--from", options.level, "A level to furnish")->type_name("LEVEL");
    make.add_flag("--json", options.json, "Print JSON and nothing else");

    add_world_options(
        add("check", check_command, "Report every fault in a pack, one of its files, or a level"), options);

    CLI::App& run = add("run", run_command, "Run a world, by default for a day, and give an account of it");
    add_running_options(run, options);
    run.add_option("--events", options.events, "Write every fact as a line of JSON")->type_name("FILE");
    run.add_option("--follow", options.follow, "Whose day the account tells")->type_name("NAME");

    CLI::App& path = add("path", path_command, "Find routes");
    add_world_options(path, options);
    path.add_option("--queries", options.queries, "Six numbers a line: from x y z, to x y z; '-' for stdin")
        ->type_name("FILE")
        ->required();
    path.add_option("--profile", options.profile, "The size of body; by default the people's");

    CLI::App& query =
        add("query", query_command, "Ask about a person, a place or a why, after running if told to");
    add_running_options(query, options);
    query.add_option("PATH", options.path, "Such as people/0/why; 'paths' lists them")->required();

    CLI::App& map = add("map", map_command, "Draw the level and its people, after running if told to");
    add_running_options(map, options);
    map.add_option("--svg", options.svg, "Where to write the picture")->type_name("FILE")->required();

    add("reference", reference_command, "Print the pack keys, the commands and queries, or the JSON Schema")
        .add_option("PAGE", options.page)
        ->check(CLI::IsMember({"packs", "api", "schema"}))
        ->required();

    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        if (count < 2)
            print_error(app.help());
        return app.exit(error) == 0 ? 0 : bad_usage;
    }
    return chosen(options);
}

} // namespace
} // namespace kith::cli

int main(int count, char** arguments) {
    using namespace kith::cli;
    try {
        const int status = parse_and_run(count, arguments);
        finish_output();
        return status;
    } catch (const Failure& failure) {
        print_error(failure.what());
        return failure.status;
    } catch (const std::exception& error) {
        print_error(error.what());
        return 1;
    }
}
