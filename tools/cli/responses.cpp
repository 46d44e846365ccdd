#include "cli/responses.hpp"

namespace kith::cli {
namespace {

Json refusal(const char* status, std::string_view error) {
    return {{"status", status}, {"error", error}};
}

/// `answer` is the JSON of a result that is no failure.
Json outcome_of(kith_result result) {
    const char* status = result.status == KITH_BAD_ARGUMENT ? "malformed"
                         : result.status == KITH_NOT_FOUND  ? "not_found"
                         : result.status == KITH_REFUSED    ? "refused"
                                                            : nullptr;
    if (status == nullptr)
        return {{"status", "done"}, {"answer", Json::parse(unwrap(result))}};
    const std::string_view message = result.message != nullptr ? result.message : "";
    Json refused = refusal(status, message.substr(0, message.find_last_not_of('\n') + 1));
    kith_free_result(&result);
    return refused;
}

Response respond_to_step(const Json& ticks, std::int64_t now) {
    if (!ticks.is_number_unsigned() || ticks > most_ticks - now)
        return {refusal("malformed", "'step' is no number of ticks that can be run; give a whole number")};
    const std::int64_t tick = now + ticks.get<std::int64_t>();
    return {{{"status", "done"}, {"tick", tick}}, tick};
}

Response respond_to_command(Session& session, const std::string& text, bool is_skip) {
    Json outcome = outcome_of(kith_command(session.world(), text.c_str()));
    if (!outcome.contains("answer"))
        return {outcome};
    Response response{{{"status", "done"}}, is_skip ? end_of_skip(session) : 0};
    response.answer.update(outcome["answer"]);
    return response;
}

/// The line's outermost keys that hold plain values. The engine reads a command for itself.
Json envelope_of(const std::string& text) {
    const auto is_kept = [](int depth, Json::parse_event_t event, const Json&) {
        return depth == 0 || (depth == 1 && event != Json::parse_event_t::object_start &&
                              event != Json::parse_event_t::array_start);
    };
    Json envelope = Json::parse(text, is_kept, false);
    return envelope.is_object() ? envelope : Json::object();
}

} // namespace

Response respond(Session& session, const Line& line, std::int64_t now) {
    const Json envelope = line.is_too_long ? Json::object() : envelope_of(line.text);
    const bool is_command = envelope.contains("command");
    Response response;
    if (line.is_too_long)
        response.answer = refusal("malformed", "the line is over 1 MB; split its command");
    else if (line.text.find('\0') != std::string::npos)
        response.answer = refusal("malformed", "the line is not UTF-8 text; send it as that");
    else if (!is_command && envelope.contains("step") && envelope.contains("key"))
        response.answer =
            refusal("malformed", "only a command can have a key; ask the clock before sending a step again");
    else if (!is_command && envelope.contains("step"))
        response = respond_to_step(envelope["step"], now);
    else if (!is_command && envelope.value("query", Json()).is_string())
        response.answer =
            outcome_of(kith_query(session.world(), envelope["query"].get<std::string>().c_str()));
    else
        response = respond_to_command(session, line.text, envelope.value("command", Json()) == "skip");

    Json answer{{"line", line.number}};
    if (envelope.contains("key"))
        answer["key"] = envelope["key"];
    answer.update(response.answer);
    return {answer, response.step_to};
}

std::int64_t end_of_skip(const Session& session) {
    const Json tick = session.query("clock")["skip_ends"];
    return tick.is_null() ? 0 : tick.get<std::int64_t>();
}

} // namespace kith::cli
