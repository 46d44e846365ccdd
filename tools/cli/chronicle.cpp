/// `kith chronicle`.
#include "cli/running.hpp"
#include "cli/saves.hpp"
#include "cli/terminal.hpp"

#include <fmt/core.h>

namespace kith::cli {
namespace {

std::string words_of(const Json& value) {
    return printable(value.get<std::string>());
}

/// A date is given once for all that happened on it.
void print_events(const Json& events, bool with_reasons) {
    std::string last;
    for (const Json& event : events) {
        const std::string date = words_of(event["date"]);
        print_line(fmt::format("  {:<17} {} {}", date == last ? "" : date, words_of(event["text"]),
                               faint("#" + event["id"].dump())));
        if (with_reasons && !event["why"].get<std::string>().empty())
            print_line(faint(fmt::format("  {:<17}   {}", "", words_of(event["why"]))));
        last = date;
    }
}

void print_stories(const Json& chronicle, const Options& options) {
    for (bool is_first = true; const Json& story : chronicle["stories"]) {
        print_line((std::exchange(is_first, false) ? "" : "\n") + bold(words_of(story["title"])));
        print_events(story["events"], options.is_explained);
    }
    if (chronicle["stories"].empty())
        print_line("Nothing has led to anything yet. Give it longer with --years.");
}

std::string epitaph_of(const Json& figure) {
    const std::string age = figure["age"].dump();
    return figure["went"].is_null()
               ? "aged " + age
               : fmt::format("{} in year {}, aged {}", figure["fate"] == "dead" ? "died" : "left",
                             figure["went"].dump(), age);
}

void print_kin(const Json& figure, const std::string& indent) {
    for (const Json& relative : figure["kin"]) {
        print_line(fmt::format("{}{}: {}, {}", indent, words_of(relative["relation"]),
                               words_of(relative["name"]), faint(epitaph_of(relative))));
        print_kin(relative, indent + "    ");
    }
}

void print_life(const Json& life, const Options& options) {
    print_line(bold(fmt::format("{}, {}", words_of(life["family"]["name"]), epitaph_of(life["family"]))));
    print_events(life["events"], options.is_explained);
    if (!life["family"]["kin"].empty())
        print_line('\n' + bold("Family"));
    print_kin(life["family"], "  ");
}

void print_event(const Json& answer) {
    print_events(answer["before"], true);
    print_events(Json::array({answer["event"]}), true);
    if (!answer["after"].empty())
        print_line('\n' + bold("What came of it"));
    print_events(answer["after"], true);
}

/// Each figure as a line of bars, whose height is its mean over a stretch of the samples.
void print_history(const Json& history) {
    constexpr std::size_t widest = 56;
    constexpr std::array bars{"▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    for (const auto& [name, series] : history["series"].items()) {
        const auto values = series.get<std::vector<double>>();
        const auto [least, most] = std::ranges::minmax(values);
        const std::size_t width = std::min(values.size(), widest);
        std::string line;
        for (std::size_t column = 0; column < width; ++column) {
            const std::size_t first = values.size() * column / width;
            const std::size_t end = values.size() * (column + 1) / width;
            double mean = 0;
            for (std::size_t i = first; i < end; ++i)
                mean += values[i] / static_cast<double>(end - first);
            line += bars[most > least ? std::min(static_cast<std::size_t>(std::max(mean - least, 0.0) /
                                                                          (most - least) * bars.size()),
                                                 bars.size() - 1)
                                      : 0];
        }
        print_line(fmt::format("{:<18} {}  {:>9.6g}  {}", printable(name), line,
                               static_cast<float>(values.back()),
                               faint(fmt::format("{:.6g} to {:.6g}", least, most))));
    }
}

Json answer_for(const Session& session, const Options& options) {
    if (options.event)
        return session.query(fmt::format("chronicle/events/{}", *options.event));
    if (options.shows_history)
        return session.query("society/history");
    if (options.person.empty())
        return session.query(fmt::format("chronicle/stories/{}", options.top));
    Json life = session.query("chronicle/lives/" + escaped(options.person));
    life["family"] = session.query("chronicle/families/" + life["person"]["id"].dump());
    return life;
}

} // namespace

int chronicle_command(const Options& given) {
    constexpr double usual_years = 10;
    Options options = given;
    const bool has_length = options.years || options.days || options.ticks || !options.until.empty();
    if (!has_length && options.load.empty())
        options.years = usual_years;
    else if (!has_length)
        options.ticks = 0;
    options.is_abridged = options.is_abridged || (options.years && !options.is_lived);
    check_running_options(options);
    Keeper keeper(options);
    Session session(options, Session::Contents::everything, keeper.origin());
    session.require_world().query("society");
    run_world(session, options, keeper);

    const Json answer = answer_for(session, options);
    if (options.json)
        print_line(text_of(answer));
    else if (options.event)
        print_event(answer);
    else if (options.shows_history)
        print_history(answer);
    else if (!options.person.empty())
        print_life(answer, options);
    else
        print_stories(answer, options);
    return 0;
}

} // namespace kith::cli
