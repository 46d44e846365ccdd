#include "world/view/module.hpp"

namespace kith {

Reply malformed(const Diagnostics& diagnostics) {
    Reply reply{Outcome::malformed};
    for (const Diagnostic& error : diagnostics.errors())
        reply.text += (reply.text.empty() ? "" : "\n") + error.problem + "; " + error.remedy;
    return reply;
}

QueryPath plain_query(std::string_view path, std::string_view doc, std::function<std::string()> answer) {
    return {path, doc, [answer = std::move(answer)](std::span<const std::string>) {
                return Reply{Outcome::done, answer()};
            }};
}

} // namespace kith
