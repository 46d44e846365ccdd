/// A template filled in, within a budget of tokens.
#pragma once

#include "prompting/specs.hpp"
#include "words/message.hpp"

namespace kith::prompting {

struct ChatMessage {
    std::string role;
    std::string content;
};

/// One string of a structured reply.
struct ReplyField {
    std::string name;
    std::vector<std::string> options; ///< None for free text.
};

/// It has `options` to score, or `fields` to write.
struct Prompt {
    std::vector<ChatMessage> messages;
    std::string opening;
    std::vector<std::string> options;
    std::vector<std::string> answers;
    std::vector<ReplyField> fields;
    std::uint32_t most_tokens = 0;
    float temperature = 0;
    std::string draft;
    std::string heard;
    std::string earlier;
    Tick deadline = 0;
};

void describe(Fields<Prompt>& fields);

struct Filling {
    std::vector<Blank> blanks;
    // Only these give way to the budget, each from its end.
    std::vector<std::string> memories; ///< The best first.
    std::vector<std::string> history;  ///< The latest first.

    void add(std::string_view name, std::string text) { blanks.push_back({name, std::move(text)}); }
};

/// Without the lines that have an empty blank.
std::string fill_in(std::string_view pattern, std::span<const Blank> blanks);

/// With options it is a choice, and otherwise it asks for `speech`.
Prompt compose(const TemplateSpec& spec, Filling filling, std::span<const std::string> options,
               std::size_t tokens);

std::string joined(std::span<const std::string> parts, std::string_view between);

} // namespace kith::prompting
