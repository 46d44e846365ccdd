#include "llama/chat.hpp"

#include <jinja/lexer.h>
#include <jinja/parser.h>
#include <jinja/runtime.h>
#include <json.h>

namespace kith::backend {
namespace {

/// For a model that was not taught to chat.
constexpr const char* plain_template =
    "{% for message in messages %}{{ message.role }}: {{ message.content }}\n{% endfor %}assistant: ";

void fold_system_into_user(Json& messages) {
    if (messages.size() < 2 || messages[0]["role"] != "system")
        return;
    messages[1]["content"] =
        messages[0]["content"].get<std::string>() + "\n\n" + messages[1]["content"].get<std::string>();
    messages.erase(0);
}

} // namespace

Chat::Chat(const Model& model) : model_(model) {
    const char* own = llama_model_chat_template(model.weights(), nullptr);
    const auto shows = [this](const char* role) {
        const Json last{{"role", "user"}, {"content", "?"}};
        const Json first{{"role", role}, {"content", "A probe."}};
        return render(first["role"] == "user" ? Json::array({first}) : Json::array({first, last}))
                   .find("A probe.") != std::string::npos;
    };
    try {
        const jinja::lexer_result words = jinja::lexer().tokenize(own != nullptr ? own : plain_template);
        program_ = std::make_shared<jinja::program>(jinja::parse_from_tokens(words));
        source_ = words.source;
        if (!shows("user"))
            throw Fault("it leaves out what is said");
    } catch (const std::exception& fault) {
        throw Fault(std::string("its chat template is faulty (") + fault.what() + "); use another model");
    }
    try {
        takes_system_ = shows("system");
    } catch (const std::exception&) {
        takes_system_ = false;
    }
}

std::string Chat::render(const Json& messages) const {
    const llama_vocab* vocabulary = model_.vocabulary();
    const Json variables{{"messages", messages},
                         {"bos_token", model_.text_of(llama_vocab_bos(vocabulary), true)},
                         {"eos_token", model_.text_of(llama_vocab_eos(vocabulary), true)},
                         {"add_generation_prompt", true},
                         {"enable_thinking", false}};
    jinja::context context(source_);
    jinja::global_from_json(context, common_json::parse(text_of(variables)), false);
    jinja::runtime runtime(context);
    return jinja::runtime::gather_string_parts(runtime.execute(*program_))->as_string().str();
}

std::string Chat::without_marks(std::string text) const {
    // Taking one out can bring another together.
    for (std::size_t size = 0; std::exchange(size, text.size()) != text.size();)
        for (const llama_token token : model_.tokens_of(text)) {
            if ((llama_vocab_get_attr(model_.vocabulary(), token) &
                 (LLAMA_TOKEN_ATTR_CONTROL | LLAMA_TOKEN_ATTR_USER_DEFINED)) == 0)
                continue;
            const std::string mark = model_.text_of(token, true);
            if (const std::size_t at = text.find(mark);
                at != std::string::npos && mark.find_first_not_of(" \t\n") != std::string::npos)
                text.erase(at, mark.size());
        }
    return text;
}

std::string Chat::prompt_for(Json messages) const {
    for (Json& message : messages)
        message["content"] = without_marks(message.at("content"));
    if (!takes_system_)
        fold_system_into_user(messages);
    const std::string prompt = render(messages);
    const std::string start = model_.text_of(llama_vocab_bos(model_.vocabulary()), true);
    return llama_vocab_get_add_bos(model_.vocabulary()) && !prompt.starts_with(start) ? start + prompt
                                                                                      : prompt;
}

} // namespace kith::backend
