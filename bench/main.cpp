/// kith-bench SCENE [--json]
#include "scene.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <cstdio>

namespace kith::bench {
namespace {

constexpr int failed_run = 1;
constexpr int bad_usage = 2;

bool is_whole(double number) {
    return std::abs(number) < 1e15 && number == std::floor(number);
}

std::string cell(std::optional<double> number) {
    if (!number)
        return "-";
    return is_whole(*number) || std::abs(*number) >= 1000 ? fmt::format("{:.0f}", *number)
                                                          : fmt::format("{:.4g}", *number);
}

void print_table(const Scene& scene, const Report& report) {
    std::size_t width = 0;
    for (const Figure& figure : report.figures)
        width = std::max(width, figure.key.size());
    fmt::print("{}: {}\n\n{:{}}  {:>14}  {:>14}\n", scene.name, scene.summary, "", width, "Kith",
               report.peer);
    for (const Figure& figure : report.figures)
        fmt::print("{:{}}  {:>14}  {:>14}\n", figure.key, width, cell(figure.kith), cell(figure.peer));
    fmt::print("\nratio {:.2f} (the cost of {} over Kith's)\n", report.ratio, report.peer);
}

void print_json(const Scene& scene, const Report& report) {
    using Json = nlohmann::ordered_json;
    Json json{{"scene", scene.name}, {"ratio", report.ratio}, {"kith", Json::object()}};
    json["peer"]["name"] = report.peer;
    const auto put = [&](const char* side, const std::string& key, std::optional<double> number) {
        if (number)
            json[side][key] = is_whole(*number) ? Json(static_cast<std::int64_t>(*number)) : Json(*number);
    };
    for (const Figure& figure : report.figures) {
        put("kith", figure.key, figure.kith);
        put("peer", figure.key, figure.peer);
    }
    fmt::print("{}\n", json.dump());
}

int run(int count, char** arguments) {
    std::vector<std::string> names;
    std::string list = "Scenes:";
    for (const Scene& scene : scenes()) {
        names.emplace_back(scene.name);
        list += fmt::format("\n  {:10}{}", scene.name, scene.summary);
    }

    std::string name;
    bool as_json = false;
    CLI::App app("Runs Kith and a peer in turn on one thread, and compares their cost.", "kith-bench");
    app.add_option("scene", name, "The scene to run")->required()->check(CLI::IsMember(names));
    app.add_flag("--json", as_json, "Print one JSON object");
    app.footer(list);
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : bad_usage;
    }

    for (const Scene& scene : scenes())
        if (scene.name == name)
            (as_json ? print_json : print_table)(scene, scene.run());
    return 0;
}

} // namespace
} // namespace kith::bench

int main(int count, char** arguments) {
    try {
        return kith::bench::run(count, arguments);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "kith-bench: %s\n", error.what());
        return kith::bench::failed_run;
    }
}
