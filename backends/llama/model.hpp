/// A GGUF file, opened with its adapters and a context that fits the memory that it is given.
#pragma once

#include "common/plugin.hpp"

#include <llama-cpp.h>

namespace kith::backend {

using Tokens = std::vector<llama_token>;

/// Keeps llama.cpp from printing.
void start_llama();

class Model {
public:
    Model(const Json& settings, const Host& host);
    Model(const Model&) = delete;

    llama_model* weights() const { return weights_.get(); }
    llama_context* context() const { return context_.get(); }
    const llama_vocab* vocabulary() const { return llama_model_get_vocab(weights()); }
    /// Whether the start of one sequence can be lent to another.
    bool shares_prefixes() const;
    Json account() const;

    /// The marks of the chat template become the tokens that they stand for.
    Tokens tokens_of(std::string_view text) const;
    std::string text_of(llama_token token, bool with_marks = false) const;

private:
    struct FreeThreads {
        void operator()(ggml_threadpool* threads) const;
    };

    void load(const Json& settings);
    void make_context(const Json& settings);
    void adapt(const Json& adapters);

    Host host_;
    llama_model_ptr weights_;
    std::vector<llama_adapter_lora_ptr> adapters_;
    std::unique_ptr<ggml_threadpool, FreeThreads> threads_;
    llama_context_ptr context_;
};

} // namespace kith::backend
