#include "http/choices.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith::backend {
namespace {

std::string field_name(std::size_t which, std::size_t count) {
    return count == 1 ? "choice" : fmt::format("choice_{}", which + 1);
}

std::vector<std::string> options_of(const Json& choice) {
    std::vector<std::string> options = choice.at("options");
    for (std::string& option : options)
        option.erase(0, option.find_first_not_of(' '));
    return options;
}

} // namespace

Json ask_together(std::span<const Json> choices) {
    constexpr std::size_t tokens_around = 16;
    Json job{{"messages", choices.front().at("messages")}};
    std::string cases;
    std::size_t most_tokens = 0;
    for (std::size_t i = 0; i < choices.size(); ++i) {
        const std::string name = field_name(i, choices.size());
        const std::vector<std::string> options = options_of(choices[i]);
        if (options.empty())
            throw Fault("there are no options");
        job["fields"].push_back({{"name", name}, {"options", options}});
        most_tokens += tokens_around + std::ranges::max(options, {}, &std::string::size).size();
        cases += fmt::format("# {}\n", name);
        for (const Json& message : choices[i].at("messages"))
            cases += message.at("content").get<std::string>() + "\n\n";
    }
    job["most_tokens"] = most_tokens;
    if (choices.size() > 1)
        job["messages"] = Json::array({{{"role", "user"}, {"content", cases}}});
    return job;
}

Json choice_in(const std::string& reply, std::span<const Json> choices, std::size_t which) {
    const std::vector<std::string> options = options_of(choices[which]);
    const Json fields = parse_shallow(reply);
    if (const auto field = fields.find(field_name(which, choices.size()));
        field != fields.end() && field->is_string())
        if (const auto found = std::ranges::find(options, field->get<std::string>()); found != options.end())
            return {{"choice", found - options.begin()}};
    return {{"error", "the server's answer is none of the options"}};
}

} // namespace kith::backend
