/// From messages to a prompt, by the model's own Jinja template.
#pragma once

#include "llama/model.hpp"

namespace jinja {
struct program;
}

namespace kith::backend {

class Chat {
public:
    explicit Chat(const Model& model);

    /// It ends where the reply begins. Nothing in a message can pass for one of the template's marks.
    std::string prompt_for(Json messages) const;

private:
    std::string without_marks(std::string text) const;
    std::string render(const Json& messages) const;

    const Model& model_;
    std::string source_;
    std::shared_ptr<jinja::program> program_;
    bool takes_system_ = true;
};

} // namespace kith::backend
