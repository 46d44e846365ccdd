/// `kith order`.
#include "cli/advisers.hpp"
#include "cli/terminal.hpp"
#include "cli/voices.hpp"

#include <fmt/core.h>

#include <sstream>

namespace kith::cli {
namespace {

constexpr const char* step_row = "  {:<10} {:<19} {:<15} {}";

std::string word_in(const Json& step, const char* key) {
    return step[key].is_null() ? "" : printable(step[key].get<std::string>());
}

void print_step(const Json& step) {
    std::string details;
    for (const char* key : {"shape", "side", "target"})
        details += (details.empty() || step[key].is_null() ? "" : ", ") + word_in(step, key);
    std::string row =
        fmt::format(fmt::runtime(step_row), word_in(step, step["member"].is_null() ? "team" : "member"),
                    word_in(step, "intent"), word_in(step, "when"), details);
    print_line(row.erase(row.find_last_not_of(' ') + 1));
}

void print_reading(const Json& reading) {
    const std::string verdict =
        reading["route"] == "none"
            ? reading["assent"].is_null() ? "no order" : "the answer " + word_in(reading, "assent")
            : fmt::format("{}, {:.0f}%{}", word_in(reading, "route"),
                          100 * reading["confidence"].get<double>(),
                          reading["steps"].empty() ? ": unsure, so they would ask" : "");
    print_line(fmt::format("{} {}", good(word_in(reading, "heard")), faint("(" + verdict + ")")));
    for (const Json& step : reading[reading["steps"].empty() ? "guess" : "steps"])
        print_step(step);
}

/// With no speaker, `dictate` only reads.
Json answer_to(const std::string& line, Session& session, const Options& options) {
    Advisers& advisers = session.advisers(options);
    Json command{{"command", advisers.are_on() ? "dictate" : "read_order"}, {"text", line}};
    if (!options.route.empty())
        command["route"] = options.route;
    if (!advisers.are_on())
        return session.command(command);
    command["explain"] = options.is_explained;
    const Json begun = session.command(command);
    advisers.wait();
    Json answer = session.query("models/orders/" + begun["dictation"].dump());
    if (!answer.contains("reading"))
        throw Failure(answer.value("error", "it was stopped before the models had answered"));
    return answer;
}

Json reading_of(const std::string& line, Session& session, const Options& options) {
    const Json answer = answer_to(line, session, options);
    Json reading = answer["reading"];
    for (const char* key : {"parts", "embedder", "embeddings"})
        if (options.is_explained && answer.contains(key))
            reading[key] = answer[key];
    return reading;
}

void prepare(Session& session, const Options& options) {
    session.require_world().query(
        "orders/reading/-"); // A pack with no orders fails once, and not for each line.
    Advisers& advisers = session.advisers(options);
    advisers.take_up(session);
    if (options.route == "model" && !advisers.are_on())
        throw Failure("--route model needs a language model; give --models, after 'kith models pull default'",
                      bad_usage);
}

/// Prints the reading of whatever `words` gives, or its failure. False for that.
bool show(const std::string& where, Json reading, const std::function<Json()>& words, Session& session,
          const Options& options) {
    reading.update({{"route", "none"}, {"steps", Json::array()}});
    try {
        reading.update(words());
        if (const std::string line = reading["heard"]; !line.empty())
            reading.update(reading_of(line, session, options));
    } catch (const Failure& failure) {
        print_error(fmt::format("{}: {}", printable(where), failure.what()));
        reading["error"] = failure.what();
    }
    if (options.json)
        print_line(text_of(reading));
    else if (reading.contains("message"))
        print_line(faint(printable(fmt::format("{}: {}", where, reading["message"].get<std::string>()))));
    else if (!reading.contains("error"))
        print_reading(reading);
    return !reading.contains("error");
}

/// Silence and noise are no order, and no failure either.
Json words_in(const std::string& file, Voices& voices) {
    const Json heard = voices.hear(file, {});
    const std::string status = heard["status"];
    if (status == "failed" || status == "too_long" || status == "abandoned")
        throw Failure(heard["message"]);
    Json words{{"heard", heard["text"]}, {"status", status}, {"clipped", heard["clipped"]}};
    if (heard.contains("message"))
        words["message"] = heard["message"];
    return words;
}

} // namespace

int order_command(const Options& options) {
    if (options.queries.empty() && options.sounds.empty())
        throw Failure("there are no orders; give --lines FILE or --wav FILE", bad_usage);
    std::istringstream lines(
        options.queries.empty() ? "" : read_text(options.queries, "a file with an order a line"));
    Session session(options, Session::Contents::everything);
    prepare(session, options);
    std::optional<Voices> voices;
    if (!options.sounds.empty()) {
        const Catalogue catalogue(options);
        voices.emplace(session.world(), catalogue, speech_settings(catalogue, options, true, false), true);
        session.command({{"command", "listen"}, {"act", false}});
    }
    if (!options.json)
        print_line(bold(fmt::format(fmt::runtime(step_row), "Who", "Intent", "When", "What")));
    bool is_well = true;
    for (const std::string& file : options.sounds)
        is_well &= show(
            file, {{"file", file}, {"heard", ""}, {"status", "failed"}},
            [&] { return words_in(file, *voices); }, session, options);
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        ++number;
        if (!line.erase(line.find_last_not_of(" \t\r") + 1).empty())
            is_well &= show(
                fmt::format("{}:{}", options.queries, number), {{"heard", line}},
                [] { return Json::object(); }, session, options);
    }
    return is_well ? 0 : 1;
}

} // namespace kith::cli
