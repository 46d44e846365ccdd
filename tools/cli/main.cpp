/// The `kith` program: its command line, and nothing else.
#include "cli/options.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"
#include "cli/time.hpp"

#include <CLI/CLI.hpp>
#include <kith/kith.h>

namespace kith::cli {
namespace {

/// An empty name, as from a shell variable that was never set, must not pass for no file at all.
std::string is_named(const std::string& file) {
    return file.empty() ? "the file's name is empty" : "";
}

void add_common_options(CLI::App& command, Options& options) {
    command.add_option("--threads", options.threads, "By default one for each core")
        ->check(CLI::Range(1, 1024));
    command.add_flag("--json", options.json, "Print JSON and nothing else");
}

void add_world_options(CLI::App& command, Options& options) {
    command.add_option("PACK", options.pack, "A folder, or a shipped pack such as 'town'")->required();
    command.add_option("--seed", options.seed, "Instead of the pack's")->check(CLI::NonNegativeNumber);
    command.add_option("--population", options.population, "Instead of the pack's")
        ->check(CLI::Range(0, 2'000'000));
    add_common_options(command, options);
}

void add_load_option(CLI::App& command, Options& options) {
    command.add_option("--load", options.load, "Begin from a save, or from the world in a store")
        ->type_name("FILE")
        ->check(is_named);
}

void add_simd_option(CLI::App& command, Options& options) {
    command.add_option("--simd", options.simd, "Vector instructions")
        ->check(CLI::IsMember({"scalar", "best"}));
}

void add_models_option(CLI::App& command, Options& options) {
    command
        .add_option("--models", options.models, "A preset, a file, or off; by default what has been pulled")
        ->type_name("PRESET|off")
        ->check(is_named);
}

void add_advice_options(CLI::App& command, Options& options) {
    add_models_option(command, options);
    command.add_option("--style", options.style, "Models for many people a little, or for a few much")
        ->check(CLI::IsMember({"immersion", "story"}));
    command
        .add_option("--most-choices", options.most_choices,
                    "To put to models; by default 300, unless in real time")
        ->check(CLI::Range(std::int64_t{0}, most_ticks));
}

void add_running_options(CLI::App& command, Options& options) {
    add_world_options(command, options);
    CLI::Option* days =
        command.add_option("--days", options.days, "Run this many days")->check(CLI::Range(0.0, 1e5));
    CLI::Option* ticks = command.add_option("--ticks", options.ticks, "Run this many ticks, at 60 a second")
                             ->check(CLI::Range(std::int64_t{0}, most_ticks))
                             ->excludes(days);
    command.add_option("--years", options.years, "Run this many of the pack's years")
        ->check(CLI::Range(0.0, 1000.0))
        ->excludes(days)
        ->excludes(ticks);
    command.add_flag("--abridged", options.is_abridged,
                     "Pass the time by the pack's routine, many times quicker");
    command.add_option("--until", options.until, "Then run on to a time of day, such as 14:10")
        ->excludes(ticks);
    command.add_option("--observer", options.observers, "Watch from X,Y,Z; give it again for more observers")
        ->allow_extra_args(false)
        ->type_name("X,Y,Z");
    command.add_option("--scenario", options.scenario, "A YAML file of timed commands")->type_name("FILE");
    add_load_option(command, options);
    add_simd_option(command, options);
    add_advice_options(command, options);
}

void add_keeping_options(CLI::App& run, Options& options) {
    const auto add_file = [&](const char* name, std::string& file, const char* purpose) {
        return run.add_option(name, file, purpose)->type_name("FILE")->check(is_named);
    };
    add_file("--save", options.save, "Save the world at the end");
    CLI::Option* record = add_file("--record", options.record, "Record the run, for 'kith replay'");
    CLI::Option* store =
        add_file("--store", options.store, "Keep the world in SQLite, and resume it from there");
    run.add_option("--hash-every", options.hash_ticks, "Ticks between recorded hashes; 1 is exact and slow")
        ->type_name("TICKS")
        ->check(CLI::Range(std::int64_t{1}, most_ticks));
    run.add_option("--record-limit", options.record_limit_mb, "Megabytes of inputs to keep; by default 256")
        ->type_name("MB")
        ->check(CLI::Range(0.001, 2000.0))
        ->needs(record);
    run.add_option("--snapshot-every", options.snapshot_every_s, "Seconds between snapshots; by default 60")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.001, 1e6))
        ->needs(store);
    add_file("--commands", options.commands, "Take lines of JSON, and answer each; '-' for stdin");
    run.add_flag("--realtime", options.is_realtime, "Run at 60 ticks a second, by default until stopped");
}

void add_watching_options(CLI::App& run, Options& options) {
    const auto inspect = [&options](const std::string& port) {
        options.is_inspected = options.is_realtime = true;
        if (!port.empty())
            options.inspect_port = std::stoi(port);
    };
    CLI::Option* inspected =
        run.add_option_function<std::string>(
               "--inspect", inspect, "Serve the inspector's page, and run in real time; port 0 is any")
            ->type_name("[PORT]")
            ->expected(0, 1)
            ->check([](const std::string& port) {
                return port.empty() || whole_number(port, 0, 65535)
                           ? ""
                           : "'" + port + "' is not a port; give 0 to 65535, or name the pack first";
            });
    run.add_option("--inspect-address", options.inspect_address,
                   "Let other machines in, with a token; 0.0.0.0 for all")
        ->type_name("IP")
        ->needs(inspected);
    run.add_option("--from", options.from, "Run flat out to this time of day, and only then in real time")
        ->type_name("TIME");
}

void add_replay_options(CLI::App& replay, Options& options) {
    replay.add_option("FILE", options.load, "From --record or --store")->required();
    replay.add_option("--pack", options.pack, "Instead of the one in the recording")->type_name("PACK");
    replay.add_option("--to", options.ticks, "Stop at this tick")
        ->type_name("TICK")
        ->check(CLI::Range(std::int64_t{0}, most_ticks));
    replay.add_option("--save", options.save, "Save the world where the replay stops")
        ->type_name("FILE")
        ->check(is_named);
    add_simd_option(replay, options);
    add_common_options(replay, options);
}

void add_order_options(CLI::App& order, Options& options) {
    add_world_options(order, options);
    add_models_option(order, options);
    CLI::Option* lines =
        order.add_option("--lines", options.queries, "An order a line; '-' for stdin")->type_name("FILE");
    order.add_option("--wav", options.sounds, "Or an order a sound file")->type_name("FILE")->excludes(lines);
    order.add_option("--route", options.route, "Use only this one")
        ->check(CLI::IsMember({"grammar", "classifier", "model"}));
    order
        .add_flag("--explain", options.is_explained,
                  "With each line's parts, their features and their embeddings")
        ->needs("--json");
}

void add_interior_options(CLI::App& interior, Options& options) {
    add_world_options(interior, options);
    add_load_option(interior, options);
    interior.add_option("--footprints", options.footprints, "GeoJSON polygons, in degrees or in metres")
        ->type_name("FILE")
        ->required();
    interior.add_option("--svg", options.svg, "Draw a plan of each in this folder")
        ->type_name("DIR")
        ->check(is_named);
    interior.add_option("--gltf", options.gltf, "Write a model of each in this folder")
        ->type_name("DIR")
        ->check(is_named);
    interior.add_option("--kind", options.kind, "Of place, instead of what their tags say");
    interior.add_option("--storeys", options.storeys, "Instead of what their tags say")
        ->check(CLI::Range(1, 200));
    interior.add_option("--person", options.person, "Furnish them to someone's tastes")
        ->type_name("NAME")
        ->check(is_named);
    interior.add_option("--taste", options.tastes, "Such as wealth=0.9, or scholar; give it again for more")
        ->type_name("NAME[=N]")
        ->allow_extra_args(false);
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

    CLI::App& check =
        add("check", check_command, "Report every fault in a pack, one of its files, or a level");
    add_world_options(check, options);
    add_load_option(check, options);

    add_world_options(add("bake", bake_command, "Bake the regions of a pack that is streamed"), options);

    CLI::App& run = add("run", run_command, "Run a world, by default for a day, and give an account of it");
    add_running_options(run, options);
    run.add_option("--events", options.events, "Write every fact as a line of JSON")->type_name("FILE");
    run.add_option("--follow", options.follow, "Whose day the account tells")->type_name("NAME");
    run.add_option("--distill-every", options.distill_every,
                   "With models: train the tier 2 net anew after so many choices")
        ->type_name("CHOICES")
        ->check(CLI::Range(1, 1'000'000'000));
    add_keeping_options(run, options);
    add_watching_options(run, options);

    add_replay_options(add("replay", replay_command, "Run a recording again, and say where it first differs"),
                       options);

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

    CLI::App& recall =
        add("recall", recall_command, "Say what someone remembers when asked, after running if told to");
    add_running_options(recall, options);
    recall.add_option("NAME", options.person, "A person's name or id")->required();
    recall.add_option("--queries", options.queries, "A question a line; '-' for stdin")
        ->type_name("FILE")
        ->required();
    recall.add_option("--top", options.top, "How many memories for each; by default 10")
        ->check(CLI::Range(1, 1'000'000));

    CLI::App& chronicle =
        add("chronicle", chronicle_command, "Tell a society's stories, by default after ten abridged years");
    add_running_options(chronicle, options);
    chronicle.add_flag("--lived", options.is_lived, "Do not abridge the --years")->excludes("--abridged");
    chronicle.add_option("--save", options.save, "Save the world at the end")
        ->type_name("FILE")
        ->check(is_named);
    chronicle.add_option("--top", options.top, "How many stories; by default 10")
        ->check(CLI::Range(1, 1'000'000));
    chronicle.add_flag("--why", options.is_explained, "Give what each rule read");
    chronicle.add_option("--person", options.person, "Instead, the life and family of someone living or not")
        ->type_name("NAME")
        ->check(is_named);
    chronicle.add_option("--event", options.event, "Instead, one event with its causes and what came of it")
        ->excludes("--person");
    chronicle.add_flag("--history", options.shows_history, "Instead, prices and wealth over time")
        ->excludes("--person")
        ->excludes("--event");

    add_interior_options(add("interior", interior_command, "Plan and furnish the insides of footprints"),
                         options);

    CLI::App& talk =
        add("talk", talk_command, "Talk with someone, a line of stdin a turn, after running if told to");
    add_running_options(talk, options);
    talk.add_option("NAME", options.person, "A person's name or id")->required();
    talk.add_option("--as", options.player, "The player who speaks; by default Visitor")->type_name("NAME");
    talk.add_option("--save", options.save, "Save the world at the end")->type_name("FILE")->check(is_named);
    CLI::Option* recorded =
        talk.add_option("--record", options.record, "Record the conversation, for 'kith replay'")
            ->type_name("FILE")
            ->check(is_named);
    talk.add_flag("--afresh", options.is_afresh, "Say each line to the world as it was before the first")
        ->excludes(recorded);
    talk.add_option("--wav", options.sounds, "A sound file for each turn, in place of stdin")
        ->type_name("FILE");
    talk.add_option("--wav-out", options.sounds_folder,
                    "Speak the answers, as 1.wav and so on in this folder")
        ->type_name("DIR")
        ->check(is_named);

    CLI::App& speak = add("speak", speak_command, "Say lines in someone's voice, after running if told to");
    add_running_options(speak, options);
    speak.add_option("NAME", options.person, "A person's name or id")->required();
    speak.add_option("--lines", options.queries, "What to say; '-' for stdin")->type_name("FILE")->required();
    speak.add_option("--wav-out", options.sounds_folder, "The folder for 1.wav and so on")
        ->type_name("DIR")
        ->check(is_named)
        ->required();

    add_order_options(add("order", order_command, "Say how orders to a squad are understood"), options);

    CLI::App& map = add("map", map_command, "Draw the level and its people, after running if told to");
    add_running_options(map, options);
    map.add_option("--svg", options.svg, "Where to write the picture")->type_name("FILE")->required();

    CLI::App& distill = add("distill", distill_command, "Train the tier 2 net on the choices of tier 1");
    add_world_options(distill, options);
    add_simd_option(distill, options);
    add_advice_options(distill, options);
    distill.add_option("--days", options.days, "Of choices; instead of the pack's")
        ->check(CLI::Range(0.0, 365.0));
    distill
        .add_option("--out", options.out, "Where to write the weights, such as PACK/instinct-weights.yaml")
        ->type_name("FILE")
        ->check(is_named);

    CLI::App& models = *app.add_subcommand("models", "List or fetch models")->require_subcommand(1);
    CLI::App& list =
        *models.add_subcommand("list", "The presets, with their sizes and licences")->callback([&] {
            chosen = list_models_command;
        });
    CLI::App& pull =
        *models.add_subcommand("pull", "Fetch a preset's models from the Hugging Face Hub")->callback([&] {
            chosen = pull_models_command;
        });
    pull.add_option("PRESET", options.models, "Such as default or tiny")->required();
    CLI::App& doctor =
        add("doctor", doctor_command, "Say which plug-ins, models and vector instructions are in use");
    add_models_option(doctor, options);
    for (CLI::App* command : {&list, &pull, &doctor})
        command->add_flag("--json", options.json, "Print JSON and nothing else");

    CLI::App& reference =
        add("reference", reference_command,
            "Print the pack keys, the commands and queries, the JSON Schema, or the nodes for Groot2");
    reference.add_option("PAGE", options.page)
        ->check(CLI::IsMember({"packs", "api", "schema", "nodes"}))
        ->required();
    reference.add_option("PACK", options.pack, "For nodes: a pack whose own leaves are listed too");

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
    survive_file_limits();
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
