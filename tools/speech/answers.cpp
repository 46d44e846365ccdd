#include "speech/answers.hpp"

#include <fmt/core.h>

namespace kith::speech {

void Answers::give(const Json& routing, const Json& gaze, const Prompt& prompt) {
    const bool is_order = routing["to"] == "order";
    const bool has_models = !link_.try_query("models/orders").is_null();
    Awaited awaited{prompt};
    Json command{{"command", is_order     ? has_models ? "dictate" : "order"
                             : has_models ? "converse"
                                          : "say"},
                 {"speaker", routing["speaker"]["id"]},
                 {"text", routing["text"]}};
    if (!is_order)
        command["hearer"] = awaited.hearer = routing["hearer"]["id"];
    else if (!gaze.is_null())
        command["gaze"] = gaze;
    monitor_radio(side_); // So that only what follows is taken for the answer.
    try {
        const Json answer = link_.command(command);
        if (has_models)
            awaited.path = is_order ? "models/orders/" + answer["dictation"].dump()
                                    : "models/lines/" + answer["line"].dump();
        if (!take(awaited, answer))
            awaited_.push_back(std::move(awaited));
    } catch (const Fault& fault) {
        conclude(awaited, "error", fault.what());
    }
}

void Answers::follow() {
    for (Awaited& awaited : std::exchange(awaited_, {}))
        try {
            if (!take(awaited, link_.query(awaited.path)))
                awaited_.push_back(std::move(awaited));
        } catch (const Fault& fault) {
            conclude(awaited, "error", fault.what());
        }
}

bool Answers::take(Awaited& awaited, const Json& answer) {
    if (answer.contains("error"))
        throw Fault(KITH_REFUSED, answer["error"]);
    const bool is_done = answer.value("done", true);
    if (awaited.hearer.is_null()) {
        if (is_done)
            monitor_radio(side_, awaited.prompt);
    } else if (const std::string speech = answer.value("speech", "");
               speech.size() > awaited.spoken && lines_.has_voices()) {
        if (awaited.line == 0)
            awaited.line = lines_.open(awaited.hearer, false, awaited.prompt);
        lines_.add(awaited.line, speech.substr(std::exchange(awaited.spoken, speech.size())), false);
    }
    if (is_done)
        conclude(awaited, "receipt", answer.value("receipt", answer));
    return is_done;
}

void Answers::conclude(const Awaited& awaited, const char* key, const Json& value) {
    lines_.add(awaited.line, "");
    events_.tell("answered", {{"utterance", awaited.prompt.utterance},
                              {key, value},
                              {"ms", {{"answering", milliseconds_since(awaited.began)}}}});
}

void Answers::monitor_radio(const Json& side, const Prompt& prompt) {
    constexpr double stale_after_s = 4;
    if (side != std::exchange(side_, Json(side)))
        last_call_.reset();
    if (side_.is_null() || !settings_.has_radio || !lines_.has_voices())
        return;
    const Json calls = link_.query(fmt::format("squad/radio/{}", last_call_.value_or(0)))["calls"];
    const bool is_tuning_in = !last_call_;
    last_call_ = calls.empty() ? last_call_.value_or(0) : calls.back()["number"].get<std::uint64_t>();
    Prompt unanswered = prompt;
    for (const Json& call : is_tuning_in ? Json::array() : calls) {
        if (call["side"] != side_ || (prompt.utterance == 0 && lines_.radio_backlog_s() > stale_after_s))
            continue;
        try {
            lines_.add(lines_.open(call["from"], true, std::exchange(unanswered, {})),
                       call["text"].get<std::string>());
        } catch (const Fault&) {
            continue; // They have gone since.
        }
    }
}

void Answers::forget() {
    for (const Awaited& awaited : std::exchange(awaited_, {}))
        conclude(awaited, "error", "a save was loaded meanwhile; say it again");
    last_call_.reset();
}

} // namespace kith::speech
