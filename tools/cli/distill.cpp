/// `kith distill`.
#include "cli/advisers.hpp"
#include "cli/terminal.hpp"
#include "cli/time.hpp"

#include <fmt/core.h>

#include <cmath>
#include <filesystem>
#include <random>

namespace kith::cli {
namespace {

constexpr int rounds_per_day = 144;

/// A pack over the user's, with everyone at tier 1. They decide and look round less often, since nearly all
/// of the time goes on finding that nothing has changed.
std::string classroom_over(const std::string& pack) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(pack, ignored))
        throw Failure(printable(pack) + ": this is a file; give the pack's folder", bad_usage);
    const bool is_folder = std::filesystem::is_directory(pack, ignored);
    return fmt::format(
        "extends: {}\ntiers: {{pin: 1, decide_every: [180, 180, 180]}}\nattention: {{every: 900}}\n",
        text_of(is_folder ? std::filesystem::absolute(pack).generic_string() : pack));
}

/// Runs the world, and has each of the plan's events befall people at its rate.
void teach(Session& session, Advisers& advisers, const Json& events, double days, std::uint64_t seed) {
    const Json everyone = session.query("people")["people"];
    std::mt19937_64 random(seed); // The standard fixes its bits.
    const std::int64_t ticks = ticks_in_days(days, session);
    const auto rounds = static_cast<std::int64_t>(std::ceil(days * rounds_per_day));
    Progress progress;
    for (std::int64_t round = 0; round < rounds; ++round) {
        for (const auto& [fact, rate] : events.items()) {
            const double each_round =
                rate.get<double>() * static_cast<double>(everyone.size()) / rounds_per_day;
            const auto by = [&](std::int64_t end) {
                return static_cast<std::int64_t>(each_round * static_cast<double>(end));
            };
            for (std::int64_t i = by(round); i < by(round + 1); ++i) {
                const std::size_t subject = random() % everyone.size();
                Json command{{"command", "emit"}, {"fact", fact}, {"subject", everyone[subject]["id"]}};
                if (const std::size_t actor = random() % everyone.size(); actor != subject)
                    command["actor"] = everyone[actor]["id"];
                session.command(command);
            }
        }
        advisers.step(session, ticks * (round + 1) / rounds - ticks * round / rounds);
        if (progress.is_due())
            progress.show(static_cast<double>(round) / static_cast<double>(rounds), "logging choices");
    }
}

std::string weights_yaml(const Json& weights) {
    constexpr std::size_t per_line = 8;
    std::string yaml =
        fmt::format("# Written by `kith distill`.\ninstinct_weights:\n  made_for: {}\n  layers:\n",
                    text_of(weights["made_for"]));
    for (const Json& layer : weights["layers"])
        for (const auto& [lead, key] : {std::pair('-', "biases"), {' ', "weights"}}) {
            yaml += fmt::format("    {} {}: [", lead, key);
            for (std::size_t i = 0; i < layer[key].size(); ++i)
                yaml += fmt::format("{}{}{}", i > 0 ? "," : "", i % per_line == 0 ? "\n        " : " ",
                                    layer[key][i].get<double>());
            yaml += "]\n";
        }
    return yaml;
}

void print_agreement(const Json& result) {
    const auto row = [](const std::string& name, const Json& count, const Json& share) {
        print_line(fmt::format("  {:<24} {:>9} {:>10}", printable(name),
                               count.is_null() ? "" : with_commas(count.get<std::int64_t>()),
                               share.is_null() ? "-" : fmt::format("{:.1f}%", 100 * share.get<double>())));
    };
    print_line(bold(fmt::format(
        "Trained on {} of {}, and scored on {}", counted(result["trained_choices"], "choice"),
        counted(result["trained_people"], "person", "people"), counted(result["held_out_people"], "other"))));
    print_line(faint(fmt::format("  {:<24} {:>9} {:>10}", "", "choices", "agreement")));
    for (const auto& [name, kind] : result["kinds"].items())
        row(name, kind["count"], kind["agreement"]);
    print_line("");
    row("All", result["held_out_choices"], result["agreement"]);
    row("Changes of action", result["changes"]["count"], result["changes"]["agreement"]);
    row("Several kinds legal", result["contested"]["count"], result["contested"]["agreement"]);
    if (result["advised"]["count"] > 0)
        row("A model's choices", result["advised"]["count"], result["advised"]["agreement"]);
    row("The commonest kind", nullptr, result["majority_baseline"]);
    row("A fixed order of kinds", nullptr, result["legal_baseline"]);
}

} // namespace

int distill_command(const Options& options) {
    const std::string classroom = classroom_over(options.pack);
    const Json plan = [&] {
        Session pack(options, Session::Contents::level_only);
        if (!pack.has_world())
            pack.require_world();
        return pack.query("instinct")["teaching"];
    }();
    Options taught = options;
    if (!options.population && plan.contains("population") && !plan["population"].is_null())
        taught.population = plan["population"].get<std::int64_t>();
    const auto make = [&](kith_world_def def, kith_world** world) {
        const kith_file file{"kith-classroom/pack.yaml", classroom.data(), classroom.size()};
        def.pack = "kith-classroom";
        def.files = &file;
        def.file_count = 1;
        return kith_create_world(&def, world);
    };
    Session session(taught, Session::Contents::everything, {options.pack, make});
    if (!session.has_world())
        session.require_world();

    session.command({{"command", "log_choices"}});
    Advisers& advisers = session.advisers(options);
    advisers.take_up(session);
    teach(session, advisers, plan["events"], options.days.value_or(plan["days"].get<double>()),
          options.seed.value_or(0));
    if (const std::int64_t lost = session.query("instinct")["lost"]; lost > 0)
        print_error(
            fmt::format("the log had no room for {}; raise 'instinct.teaching.most_choices' (warning)",
                        counted(lost, "choice")));
    Json result = session.query("instinct/distilled");
    if (result["agreement"].is_null())
        throw Failure(printable(options.pack) +
                      ": too few choices were made to train and score a net; give it more people or days");
    if (!options.out.empty())
        write_file(options.out, weights_yaml(result["weights"]));
    result.erase("weights");
    if (options.json) {
        print_line(text_of(result));
        return 0;
    }
    print_agreement(result);
    print_line(options.out.empty() ? faint("\nTo keep the weights, add --out PACK/instinct-weights.yaml")
                                   : "\nWrote " + printable(options.out));
    return 0;
}

} // namespace kith::cli
