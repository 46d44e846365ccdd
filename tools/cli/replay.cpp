/// `kith replay`.
#include "cli/saves.hpp"
#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <filesystem>

namespace kith::cli {
namespace {

std::string journal_in(const std::string& path) {
    if (!is_database(path))
        return read_bytes(path);
    kith_bytes journal{};
    unwrap(kith_read_store(open_store(path).get(), &journal));
    return string_of(journal);
}

kith_result replay(const Options& options, const kith_world_def& world_def, kith_world** world) {
    const std::string journal = journal_in(options.load);
    Progress progress;
    kith_replay_def def = kith_default_replay_def();
    def.last_tick = options.ticks.value_or(-1);
    def.progress_user = &progress;
    def.progress = [](double share, void* user) {
        if (Progress& bar = *static_cast<Progress*>(user); bar.is_due())
            bar.show(share, "replaying");
    };
    return kith_replay(&world_def, &def, journal.data(), journal.size(), world);
}

void print_divergence(const Json& report) {
    const std::int64_t diverged = report["diverged_at"];
    const std::int64_t agreed =
        report["agreed_at"].is_null() ? diverged : report["agreed_at"].get<std::int64_t>();
    const bool is_exact = agreed + 1 >= diverged;
    print_line(bad(fmt::format(
        "It diverged {}, in '{}'.",
        is_exact ? "at tick " + with_commas(diverged)
                 : fmt::format("after tick {} and by tick {}", with_commas(agreed), with_commas(diverged)),
        printable(report["subsystem"].get<std::string>()))));
    if (!report["difference"].is_null())
        print_line("  " + printable(report["difference"].get<std::string>()));
    if (report["subsystems"].size() > 1) {
        std::string all;
        for (const Json& subsystem : report["subsystems"])
            all += (all.empty() ? "" : ", ") + printable(subsystem.get<std::string>());
        print_line("  All that differ by then: " + all);
    }
    if (!is_exact)
        print_line("  For the very tick, record again with --hash-every 1.");
}

} // namespace

int replay_command(const Options& options) {
    if (std::error_code ignored; std::filesystem::equivalent(options.load, options.save, ignored))
        throw Failure(options.save + ": --save would replace the recording; name another file", bad_usage);
    check_files(options);
    Session session(options, Session::Contents::everything,
                    {options.load, [&](const kith_world_def& def, kith_world** world) {
                         return replay(options, def, world);
                     }});
    const Json& report = session.require_world().report();
    if (!options.save.empty())
        save_world(session, options.save);

    const bool has_diverged = !report["diverged_at"].is_null();
    if (options.json) {
        print_line(text_of(report));
    } else {
        print_line(fmt::format("Replayed ticks {} to {}, with {}. Hash {}.",
                               with_commas(report["first_tick"]), with_commas(report["ticks"]),
                               counted(report["inputs"], "input"), report["hash"].get<std::string>()));
        if (has_diverged)
            print_divergence(report);
        else
            print_line(good("It ran as it was recorded."));
    }
    return has_diverged ? 1 : 0;
}

} // namespace kith::cli
