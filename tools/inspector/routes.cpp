#include "inspector/routes.hpp"

#include "calls/calls.hpp"
#include "inspector/drawing.hpp"
#include "inspector/listener.hpp"
#include "inspector/page.hpp"

#include <fmt/core.h>
#include <kith/kith.hpp>
#include <nlohmann/json.hpp>

namespace kith::inspector {
namespace {

using Json = nlohmann::json;
using enum Desk::Purpose;

constexpr const char* json_type = "application/json";

/// One request, as its route sees it. Each way out but the answer is a thrown Refusal.
struct Visit {
    const httplib::Request& request;
    Workshop& workshop;

    Json body() const {
        constexpr int deepest = 16;
        const Json::parser_callback_t bound = [](int depth, Json::parse_event_t, Json&) {
            return depth <= deepest
                       ? true
                       : throw Refusal{400, "the body is nested too deeply; send a plain object"};
        };
        Json json = Json::parse(request.body, bound, false);
        if (!json.is_object())
            throw Refusal{400, "the body is not a JSON object; send one"};
        return json;
    }

    void wait_for(Desk::Purpose purpose, const Desk::Errand& errand) const {
        wait_for_all(purpose, [&](kith_world* world) { return errand(world), true; });
    }

    void wait_for_all(Desk::Purpose purpose, const Desk::Piece& piece) const {
        if (!workshop.desk().run(purpose, piece))
            throw Refusal{
                503, "the world is not being stepped; a game that waits should call kith_step(world, 0)"};
    }

    template <class Errand>
    std::string change(const Errand& errand) const {
        if (workshop.is_read_only())
            throw Refusal{403,
                          "the inspector is read-only; attach it without 'is_read_only' to change the world"};
        std::string outcome;
        wait_for(acting, [&](kith_world* world) { outcome = errand(world); });
        return outcome;
    }
};

double number_in(const Json& body, const char* key, double low, double high) {
    const Json value = body.value(key, Json());
    if (!value.is_number() || value < low || value > high)
        throw Refusal{
            400, fmt::format("'{}' is missing or out of range; give a number from {} to {}", key, low, high)};
    return value;
}

std::string answer_paths(const Visit& visit) {
    constexpr std::size_t most_paths = 64;
    const std::vector<std::string> paths = visit.body().at("paths");
    if (paths.size() > most_paths)
        throw Refusal{400, fmt::format("there are too many paths; ask {} at a time", most_paths)};
    std::vector<Result> results;
    results.reserve(paths.size());
    Workshop::Status status;
    visit.wait_for_all(looking, [&](kith_world* world) {
        if (results.size() < paths.size())
            results.emplace_back(kith_query(world, paths[results.size()].c_str()));
        if (results.size() == paths.size())
            status = visit.workshop.status();
        return results.size() == paths.size();
    });
    std::string answers;
    for (const Result& result : results)
        (answers += answers.empty() ? "" : ",") += outcome_of(result);
    return fmt::format(
        R"({{"inspector":{{"run":{},"read_only":{},"busy_ms":{:.3f},"spare_ms":{:.0f},"edits":{},"last_edit":{}}},"answers":[{}]}})",
        visit.workshop.run(), visit.workshop.is_read_only(), status.busy_ms, status.spare_ms, status.edits,
        status.last_edit, answers);
}

std::string draw_layers(const Visit& visit) {
    const Json body = visit.body();
    const auto layers = static_cast<std::uint32_t>(number_in(body, "layers", 0, UINT32_MAX));
    const std::array<std::array<double, 3>, 2> box = body.at("bounds");
    Drawing drawing;
    visit.wait_for(looking, [&](kith_world* world) {
        drawing.gather(world, layers,
                       {{{box[0][0], box[0][1], box[0][2]}, {box[1][0], box[1][1], box[1][2]}}});
    });
    return drawing.json();
}

std::string give_command(const Visit& visit) {
    const Json body = visit.body();
    // As we read it, so that the world cannot take it for another.
    const std::string text = body.dump();
    const auto errand = [&](kith_world* world) { return outcome_of(kith_command(world, text.c_str())); };
    const Json name = body.value("command", Json());
    if (name == "reload_pack")
        throw Refusal{403, "'reload_pack' can name any file, so no page may give it; post to /api/reload"};
    if (name != "watch")
        return visit.change(errand);
    std::string outcome;
    visit.wait_for(looking, [&](kith_world* world) { outcome = errand(world); });
    return outcome;
}

std::string set_pace(const Visit& visit) {
    const Json body = visit.body();
    const bool is_paused = body.at("paused");
    const double scale = number_in(body, "scale", 0, 10'000);
    return visit.change([&](kith_world* world) {
        require(kith_set_time_scale(world, scale));
        return outcome_of(kith_set_paused(world, is_paused));
    });
}

std::string step_ticks(const Visit& visit) {
    const auto ticks =
        static_cast<std::int64_t>(number_in(visit.body(), "ticks", 1, 10 * KITH_TICKS_PER_SECOND));
    return visit.change([&](kith_world* world) { return visit.workshop.step(world, ticks); });
}

std::string skip_hours(const Visit& visit) {
    const double hours = number_in(visit.body(), "hours", 0, 366 * 24);
    return visit.change([&](kith_world* world) { return visit.workshop.skip(world, hours); });
}

std::string reload_files(const Visit& visit) {
    return visit.change([&](kith_world* world) { return visit.workshop.reload(world); });
}

std::string load_save(const Visit& visit) {
    const std::string& save = visit.request.body;
    return visit.change([&](kith_world* world) { return visit.workshop.load(world, save); });
}

std::string make_save(const Visit& visit) {
    kith_snapshot* taken = nullptr;
    visit.wait_for(visit.workshop.is_read_only() ? looking : acting, [&](kith_world* world) {
        visit.workshop.touring().note_save(world);
        require(kith_take_snapshot(world, KITH_SAVE_STATE, &taken));
    });
    const Bytes save = Snapshot(taken).encode().or_throw();
    return {save.begin(), save.end()};
}

std::string report_tour(const Visit& visit) {
    std::string report;
    visit.wait_for(looking, [&](kith_world* world) { report = visit.workshop.touring().report(world); });
    return report;
}

std::string play_tour(const Visit& visit) {
    return visit.change(
        [&](kith_world* world) { return R"({"ok":)" + visit.workshop.touring().play(world) + '}'; });
}

struct Route {
    std::string_view method;
    std::string_view path;
    std::string (*answer)(const Visit&);
    const char* type = json_type;
};

constexpr std::array routes{
    Route{"POST", "/api/ask", answer_paths},
    Route{"POST", "/api/draw", draw_layers},
    Route{"POST", "/api/command", give_command},
    Route{"POST", "/api/pace", set_pace},
    Route{"POST", "/api/step", step_ticks},
    Route{"POST", "/api/skip", skip_hours},
    Route{"POST", "/api/reload", reload_files},
    Route{"POST", "/api/load", load_save},
    Route{"POST", "/api/tour", play_tour},
    Route{"GET", "/api/tour", report_tour},
    Route{"GET", "/api/save", make_save, "application/octet-stream"},
};

void dispatch(const Visit& visit, httplib::Response& response) {
    constexpr std::string_view query_prefix = "/api/query/";
    const httplib::Request& request = visit.request;
    for (const Route& known : routes)
        if (request.path == known.path && request.method == known.method)
            return send(response, known.answer(visit), known.type);
    if (request.method != "POST" && request.target.starts_with(query_prefix)) {
        std::string answer;
        const std::string path = request.target.substr(query_prefix.size()); // The world undoes the escapes.
        visit.wait_for(looking,
                       [&](kith_world* world) { answer = require(kith_query(world, path.c_str())); });
        return send(response, std::move(answer), json_type);
    }
    for (const BuiltInFile& file : built_in_files())
        if (request.method != "POST" &&
            file.path == (request.path == "/"
                              ? "index.html"
                              : request.path.substr(std::min<std::size_t>(request.path.size(), 1))))
            return send(response, std::string(file.bytes),
                        file.path.ends_with(".js")    ? "text/javascript; charset=utf-8"
                        : file.path.ends_with(".css") ? "text/css; charset=utf-8"
                                                      : "text/html; charset=utf-8");
    throw Refusal{404, "there is no such path; open / for the page, or /api/query/paths"};
}

} // namespace

void route(const httplib::Request& request, httplib::Response& response, const Gate& gate,
           Workshop& workshop) {
    if (!gate.token().empty() && request.path == "/")
        response.set_header("Set-Cookie", gate.cookie(request));
    try {
        dispatch({request, workshop}, response);
    } catch (const Refusal& refusal) {
        refuse(response, refusal);
    } catch (const Json::exception& fault) {
        refuse(response,
               {400, fmt::format("a key of the body is missing or of the wrong type ({})", fault.what())});
    } catch (const Fault& fault) {
        refuse(response, {fault.status == KITH_NOT_FOUND      ? 404
                          : fault.status == KITH_BAD_ARGUMENT ? 400
                                                              : 500,
                          fault.what()});
    } catch (const std::exception& fault) {
        refuse(response, {500, fault.what()});
    }
}

} // namespace kith::inspector
