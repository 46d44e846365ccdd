#include "advice/advice.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {
namespace {

struct Advise {
    bool is_on = true;
    std::string name;
};

void describe(Fields<Advise>& fields) {
    fields.add("on", &Advise::is_on, "While it is off, every choice is the rules' own, at once.").required();
    fields.add("name", &Advise::name,
               "The adviser's, so that whoever loads a save can tell whether it is still there.");
}

struct AnswerAdvice {
    std::uint64_t request = 0;
    std::string option;
};

void describe(Fields<AnswerAdvice>& fields) {
    fields.add("request", &AnswerAdvice::request, "Its number.").required();
    fields.add("option", &AnswerAdvice::option, "One of its own.").required();
}

Reply answer(const AnswerAdvice& command, Advice& advice, const Heed& heed) {
    const auto found = std::ranges::find(advice.waiting, command.request, &Request::number);
    if (found == advice.waiting.end())
        return {Outcome::not_found,
                fmt::format("request {} is not waiting; it was answered, or its deadline has passed",
                            command.request)};
    if (std::ranges::count(found->options, command.option) == 0)
        return {Outcome::refused,
                fmt::format("{} is not one of its options; {}", in_quotes(command.option),
                            suggest(command.option, std::vector<std::string_view>(found->options.begin(),
                                                                                  found->options.end())))};
    const Request request = std::move(*found);
    advice.waiting.erase(found);
    heed(request, command.option);
    return {};
}

} // namespace

bool Advice::ask(Request request, const AdviceTuning& tuning, Tick now) {
    if (!has_adviser || waiting.size() >= tuning.most_waiting)
        return false;
    request.number = asked++;
    if (request.deadline == 0)
        request.deadline = now + 1 + static_cast<Tick>(tuning.deadline_s * ticks_per_second);
    waiting.push_back(std::move(request));
    return true;
}

std::optional<Request> Advice::take_overdue(Tick now) {
    const auto found =
        std::ranges::find_if(waiting, [&](const Request& request) { return request.deadline <= now; });
    if (found == waiting.end())
        return std::nullopt;
    Request request = std::move(*found);
    waiting.erase(found);
    return request;
}

Tick Advice::next_deadline() const {
    return waiting.empty() ? never : std::ranges::min_element(waiting, {}, &Request::deadline)->deadline;
}

std::vector<CommandType> advice_commands(Advice& advice, const Heed& heed) {
    const auto advise = [&advice](const Advise& command) {
        advice.has_adviser = command.is_on;
        advice.adviser = command.is_on ? command.name : "";
        return Reply();
    };
    return {
        command_type<Advise>(
            "advise", "Says whether anyone will answer the requests that the query `advice` lists.", advise),
        command_type<AnswerAdvice>(
            "answer_advice", "Chooses for a request, in place of the rules.",
            [&advice, heed](const AnswerAdvice& command) { return answer(command, advice, heed); })};
}

void describe(Fields<AdviceTuning>& fields) {
    fields.add("deadline", &AdviceTuning::deadline_s, "How long a choice waits for an adviser.")
        .unit("s")
        .range(0, 3600);
    fields.add("most_waiting", &AdviceTuning::most_waiting, "Beyond these, the rules choose at once.")
        .range(0, 1e5);
    fields.add("ahead", &AdviceTuning::ahead_s, "How long before an action ends the next is asked about.")
        .unit("s")
        .range(0, 3600);
    fields
        .add("least_share", &AdviceTuning::least_share,
             "An action may be advised if it scores this share of the best, both then and when it is to "
             "begin.")
        .range(0, 1);
}

void describe(Fields<Leaning>& fields) {
    fields.add("who", &Leaning::who, "Whose.").required();
    fields.add("task_ends", &Leaning::task_ends, "It holds only after that task.").unit("ticks");
    fields.add("action", &Leaning::action, "What was advised.");
}

void describe(Fields<Request>& fields) {
    fields.add("number", &Request::number, "In order of asking.");
    fields.add("kind", &Request::kind, "What sort of choice it is.");
    fields.add("who", &Request::who, "Whose.").required();
    fields.add("about", &Request::about, "For the asker.");
    fields.add("inputs", &Request::inputs, "As they stood.");
    fields.add("options", &Request::options, "The legal answers.");
    fields.add("fallback", &Request::fallback, "The rules' own, among those.");
    fields.add("deadline", &Request::deadline, "When that stands.").unit("ticks");
}

void describe(Fields<Advice>& fields) {
    fields.add("has_adviser", &Advice::has_adviser, "Whether anyone will answer.");
    fields.add("adviser", &Advice::adviser, "Who.");
    fields.add("asked", &Advice::asked, "How many there have ever been.");
    fields.add("waiting", &Advice::waiting, "Oldest first.");
    fields.add("leanings", &Advice::leanings, "Of those who have been asked what they will do next.");
}

} // namespace kith
