/// What OpenAI's chat completions and Anthropic's messages each send and stream.
#pragma once

#include "common/plugin.hpp"

#include <optional>

namespace kith::backend {

/// A reply as its events arrive.
struct Streamed {
    std::string text;
    std::optional<std::uint64_t> prompt_tokens;
    std::optional<std::uint64_t> reply_tokens;
    std::string error;
    bool has_ended = false;
};

struct Protocol {
    std::string_view name;
    std::string_view path; ///< Below the server's `url`.
    std::vector<std::string> (*headers)(const std::string& key);
    /// From a job that has `fields`.
    Json (*body)(const Json& job);
    void (*take_event)(const Json& event, Streamed& reply);
};

const Protocol& protocol_named(const std::string& name);

/// What either says went wrong, or nothing.
std::string error_in(const Json& body);

} // namespace kith::backend
