/// The two ways from a model's logits to an answer: scoring options, and writing within a grammar.
#pragma once

#include "llama/model.hpp"

namespace kith::backend {

class Reply {
public:
    virtual ~Reply() = default;

    /// The prompt, and all of the reply that is settled. The model must read it before `hear`.
    const Tokens& tokens() const { return tokens_; }
    /// The most that those can come to.
    std::size_t longest() const { return longest_; }

    /// Takes the logits of the next token. False when the answer is complete.
    virtual bool hear(const float* logits) = 0;
    /// What has been written since the last call, in whole characters.
    virtual std::string take_piece() { return {}; }
    virtual Json result() const = 0;

protected:
    Tokens tokens_;
    std::size_t longest_ = 0;
};

std::unique_ptr<Reply> reply_for(const Json& job, const std::string& prompt, const Model& model);

} // namespace kith::backend
