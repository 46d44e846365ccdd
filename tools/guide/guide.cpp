#include "guide/guide.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kith::guide {
namespace {

std::string text_in(const Json& json, const char* key) {
    return json.value(key, "");
}

int minute_of_day(const std::string& time) {
    const std::size_t colon = time.find(':');
    if (colon == 0 || colon > 2 || time.size() != colon + 3 ||
        time.find_first_not_of("0123456789") != colon || time.find_last_not_of("0123456789") != colon)
        throw Fault(
            KITH_BAD_ARGUMENT,
            fmt::format("the tour's '{}' is not a time of day; write hours and minutes, such as 14:10",
                        time));
    return std::stoi(time) * 60 + std::stoi(time.substr(colon + 1));
}

double hours_until(const WorldLink& link, const std::string& time) {
    constexpr int day = 24 * 60;
    return (minute_of_day(time) - minute_of_day(link.query("clock")["time"]) + day) % day / 60.0;
}

} // namespace

void Guide::play() {
    if (is_playing_ || is_over())
        return;
    is_playing_ = true;
    tries_ = 0;
    failure_.clear();
}

void Guide::take_cue(kith_world* world) {
    if (!is_playing_)
        return;
    try {
        const Json& cues = (*step())["does"];
        if (cue_ == cues.size())
            return end_step();
        if (perform(WorldLink(world, nullptr, nullptr), cues[cue_])) {
            ++cue_;
            tries_ = 0;
        }
    } catch (const std::exception& fault) {
        failure_ = fault.what();
        is_playing_ = false;
    }
}

bool Guide::perform(const WorldLink& link, const Json& cue) {
    if (!cue["shows"].empty())
        shows_ = notes_.fill_each(cue["shows"]);
    Json result;
    if (!cue["give"].empty()) {
        result = give(link, cue);
    } else if (!text_in(cue, "speak").empty()) {
        result = speak(link, cue);
    } else if (text_in(cue, "ask").empty()) {
        pass_time(link, cue);
    } else if (result = find(link, cue); result.is_null()) {
        if (++tries_ >= cue["tries"].get<std::uint32_t>())
            throw Fault(KITH_NOT_FOUND, !text_in(cue, "otherwise").empty()
                                            ? notes_.fill(text_in(cue, "otherwise"))
                                            : fmt::format("nothing in '{}' was what the tour looked for",
                                                          notes_.fill(text_in(cue, "ask"))));
        pass_time(link, cue);
        return false;
    }
    if (!text_in(cue, "as").empty())
        notes_.keep(cue["as"], std::move(result));
    return true;
}

Json Guide::give(const WorldLink& link, const Json& cue) {
    if (text_in(cue, "each").empty())
        return link.command(notes_.fill_each(cue["give"]));
    Json receipts = Json::array();
    for (const Json& element : value_at(notes_.kept(), text_in(cue, "each"))) {
        notes_.keep("it", element);
        receipts.push_back(link.command(notes_.fill_each(cue["give"])));
    }
    return receipts;
}

/// As the voice library does with what it has heard, when no model is attached.
Json Guide::speak(const WorldLink& link, const Json& cue) {
    const std::string text = notes_.fill(text_in(cue, "speak"));
    Json asked{{"command", "route_speech"}, {"text", text}};
    if (!text_in(cue, "hearer").empty())
        asked["hearer"] = notes_.fill(text_in(cue, "hearer"));
    Json routing = link.command(asked);
    if (routing["to"] == "nobody")
        throw Fault(KITH_NOT_FOUND,
                    fmt::format("nobody took up \"{}\": {}", text, text_in(routing, "because")));
    const bool is_order = routing["to"] == "order";
    Json words{{"command", "overhear"}, {"speaker", routing["speaker"]["id"]}, {"text", routing["text"]}};
    if (!is_order)
        words["hearer"] = routing["hearer"]["id"];
    const Json bystanders = link.command(words)["overheard_by"];
    words["command"] = is_order ? "order" : "say";
    const Json receipt = link.command(words);
    lines_.push_back({{"who", routing["speaker"]["name"]}, {"text", text}});
    if (!is_order)
        lines_.push_back({{"who", routing["hearer"]["name"]}, {"text", receipt["speech"]}});
    for (const Json& call : receipt.value("radio", Json::array()))
        lines_.push_back({{"who", "Radio"}, {"text", call}});
    return {{"routing", routing}, {"overheard_by", bystanders}, {"receipt", receipt}};
}

Json Guide::find(const WorldLink& link, const Json& cue) const {
    const Json answer = value_at(link.try_query(notes_.fill_path(text_in(cue, "ask"))), text_in(cue, "in"));
    Json fitting = Json::array();
    for (const Json& element : answer.is_array() ? answer : Json::array({answer}))
        if (!element.is_null() && notes_.fits(element, cue["where"]))
            fitting.push_back(element);
    return fitting.empty() ? Json() : cue["all"].get<bool>() ? fitting : fitting[0];
}

void Guide::pass_time(const WorldLink& link, const Json& cue) {
    const double hours =
        text_in(cue, "until").empty() ? cue["skips"].get<double>() : hours_until(link, cue["until"]);
    is_watched_ = hours == 0;
    waits_until_ =
        link.query("clock")["tick"].get<std::int64_t>() +
        (is_watched_
             ? std::llround(cue["runs"].get<double>() * KITH_TICKS_PER_SECOND)
             : link.command({{"command", "skip"}, {"hours", hours}, {"abridged", cue["abridged"]}})["ticks"]
                   .get<std::int64_t>());
}

void Guide::end_step() {
    const Json& written = *step();
    told_.push_back({{"name", step_name()},
                     {"title", written["title"]},
                     {"lines", lines_},
                     {"says", notes_.fill(text_in(written, "says"))},
                     {"why", notes_.fill(text_in(written, "why"))},
                     {"shows", shows_}});
    lines_ = Json::array();
    ++step_;
    cue_ = 0;
    is_playing_ = false;
}

Json Guide::report() const {
    return {{"title", tour_["title"]},
            {"text", tour_["text"]},
            {"count", tour_["steps"].size()},
            {"told", told_},
            {"next", is_over() ? Json() : (*step())["title"]},
            {"playing", is_playing_},
            {"watched", is_playing_ && is_watched_},
            {"lines", lines_},
            {"failure", failure_.empty() ? Json() : Json(failure_)},
            {"shows", shows_}};
}

} // namespace kith::guide
