#include "prompting/prompt.hpp"

#include "content/bind.hpp"

#include <fmt/core.h>

namespace kith::prompting {

void describe(Fields<ChatMessage>& fields) {
    fields.add("role", &ChatMessage::role, "`system`, `user` or `assistant`.");
    fields.add("content", &ChatMessage::content, "Its text.");
}

void describe(Fields<ReplyField>& fields) {
    fields.add("name", &ReplyField::name, "Its key.");
    fields.add("options", &ReplyField::options, "What it may be; none for free text.");
}

void describe(Fields<Prompt>& fields) {
    fields.add("messages", &Prompt::messages, "For a chat model.");
    fields.add("opening", &Prompt::opening, "What the reply begins with.");
    fields.add("options", &Prompt::options, "How it may go on.");
    fields.add("answers", &Prompt::answers, "What each of those stands for.");
    fields.add("fields", &Prompt::fields, "Of a reply that is written, as JSON.");
    fields.add("most_tokens", &Prompt::most_tokens, "Of that.");
    fields.add("temperature", &Prompt::temperature, "Likewise.");
    fields.add("draft", &Prompt::draft, "The rules' words, for `vet_words`.");
    fields.add("heard", &Prompt::heard, "The player's, likewise.");
    fields.add("earlier", &Prompt::earlier, "The history and memories in the prompt, likewise.");
    fields.add("deadline", &Prompt::deadline, "The tick after which an answer is of no use.");
}

namespace {

/// The runtime knows no model's vocabulary. English comes to about four bytes a token, so this errs high.
std::size_t tokens_in(std::span<const ChatMessage> messages) {
    constexpr std::size_t sevenths_a_byte = 2;
    constexpr std::size_t around_a_message = 5;
    std::size_t sevenths = 0;
    for (const ChatMessage& message : messages)
        for (const char byte : message.content)
            sevenths += (byte >= 'A' && byte <= 'z') || byte == ' ' ? sevenths_a_byte : 7;
    return sevenths / 7 + around_a_message * messages.size();
}

std::vector<ChatMessage> messages_of(const TemplateSpec& spec, Filling filling, bool is_choice) {
    std::ranges::reverse(filling.history);
    filling.add("memories", joined(filling.memories, " "));
    filling.add("history", joined(filling.history, " "));
    std::vector<ChatMessage> messages;
    if (std::string system = fill_in(spec.system.text, filling.blanks); !system.empty())
        messages.push_back({"system", std::move(system)});
    for (const auto& [asked, answer] : spec.examples) {
        messages.push_back({"user", fill_in(asked.text, {})});
        messages.push_back({"assistant", is_choice
                                             ? answer.text
                                             : fmt::format(R"({{"speech": {}}})", to_json(answer.text))});
    }
    messages.push_back({"user", fill_in(spec.user.text, filling.blanks)});
    return messages;
}

} // namespace

std::string joined(std::span<const std::string> parts, std::string_view between) {
    std::string text;
    for (const std::string& part : parts)
        (text += text.empty() ? "" : between) += part;
    return text;
}

std::string fill_in(std::string_view pattern, std::span<const Blank> blanks) {
    std::vector<std::string> lines;
    while (!pattern.empty()) {
        const std::string_view line = pattern.substr(0, pattern.find('\n'));
        pattern.remove_prefix(std::min(line.size() + 1, pattern.size()));
        const auto is_lacking = [&](const Blank& blank) {
            return blank.text.empty() &&
                   line.find(fmt::format("{{{}}}", blank.name)) != std::string_view::npos;
        };
        if (std::string filled = render(line, blanks, {});
            !filled.empty() && std::ranges::none_of(blanks, is_lacking))
            lines.push_back(std::move(filled));
    }
    return joined(lines, "\n");
}

Prompt compose(const TemplateSpec& spec, Filling filling, std::span<const std::string> options,
               std::size_t tokens) {
    Prompt prompt{.opening = spec.opening, .most_tokens = spec.most_tokens, .temperature = spec.temperature};
    for (const std::string& option : options)
        prompt.options.push_back(spec.opening.empty() ? option : ' ' + option);
    if (options.empty())
        prompt.fields = {{"speech"}};
    filling.add("options", joined(options, "; "));
    for (const std::string_view unused : prompt_blanks)
        if (unused != "memories" && unused != "history" &&
            std::ranges::count(filling.blanks, unused, &Blank::name) == 0)
            filling.add(unused, "");
    for (;;) {
        prompt.messages = messages_of(spec, filling, !options.empty());
        std::vector<std::string>& longer =
            filling.history.size() > filling.memories.size() ? filling.history : filling.memories;
        if (tokens_in(prompt.messages) <= tokens || longer.empty())
            return prompt;
        longer.pop_back();
    }
}

} // namespace kith::prompting
