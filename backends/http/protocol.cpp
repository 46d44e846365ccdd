#include "http/protocol.hpp"

namespace kith::backend {
namespace {

/// Null where any step of the way is missing.
Json part_of(const Json& json, const char* pointer) {
    const Json::json_pointer path(pointer);
    return json.contains(path) ? json[path] : Json();
}

void take_text(const Json& event, const char* pointer, std::string& text) {
    if (const Json part = part_of(event, pointer); part.is_string())
        text += part.get<std::string>();
}

void take_count(const Json& event, const char* pointer, std::optional<std::uint64_t>& count) {
    if (const Json part = part_of(event, pointer); part.is_number_unsigned())
        count = part.get<std::uint64_t>();
}

Json schema_of(const Json& fields) {
    Json schema{{"type", "object"}, {"additionalProperties", false}};
    for (const Json& field : fields) {
        schema["required"].push_back(field.at("name"));
        Json& property = schema["properties"][field["name"].get<std::string>()] = {{"type", "string"}};
        if (!field.value("options", Json()).empty())
            property["enum"] = field["options"];
    }
    return schema;
}

const Protocol openai{
    "openai",
    "/chat/completions",
    [](const std::string& key) {
        return key.empty() ? std::vector<std::string>() : std::vector{"Authorization: Bearer " + key};
    },
    [](const Json& job) -> Json {
        const Json format{{"name", "reply"}, {"strict", true}, {"schema", schema_of(job.at("fields"))}};
        return {{"messages", job.at("messages")},
                {"max_tokens", job.at("most_tokens")},
                {"temperature", job.value("temperature", 0.0)},
                {"response_format", {{"type", "json_schema"}, {"json_schema", format}}},
                {"stream", true},
                {"stream_options", {{"include_usage", true}}}};
    },
    [](const Json& event, Streamed& reply) {
        take_text(event, "/choices/0/delta/content", reply.text);
        take_count(event, "/usage/prompt_tokens", reply.prompt_tokens);
        take_count(event, "/usage/completion_tokens", reply.reply_tokens);
        reply.has_ended = reply.has_ended || part_of(event, "/choices/0/finish_reason").is_string();
    },
};

const Protocol anthropic{
    "anthropic",
    "/messages",
    [](const std::string& key) {
        return std::vector<std::string>{"anthropic-version: 2023-06-01", "x-api-key: " + key};
    },
    [](const Json& job) {
        const Json format{{"type", "json_schema"}, {"schema", schema_of(job.at("fields"))}};
        Json body{
            {"max_tokens", job.at("most_tokens")}, {"output_config", {{"format", format}}}, {"stream", true}};
        for (const Json& message : job.at("messages"))
            if (message.at("role") == "system")
                body["system"] = message.at("content");
            else
                body["messages"].push_back(message);
        return body;
    },
    [](const Json& event, Streamed& reply) {
        take_text(event, "/delta/text", reply.text);
        take_count(event, "/message/usage/input_tokens", reply.prompt_tokens);
        take_count(event, "/usage/output_tokens", reply.reply_tokens);
        reply.has_ended = reply.has_ended || part_of(event, "/type") == "message_stop";
    },
};

} // namespace

const Protocol& protocol_named(const std::string& name) {
    for (const Protocol* protocol : {&openai, &anthropic})
        if (protocol->name == name)
            return *protocol;
    throw Fault("there is no protocol '" + name + "'; give openai or anthropic");
}

std::string error_in(const Json& body) {
    std::string text;
    take_text(body, "/error/message", text);
    take_text(body, "/error", text);
    return text;
}

} // namespace kith::backend
