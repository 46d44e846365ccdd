#include "llama/reply.hpp"

#include "llama/cache.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>

namespace kith::backend {
namespace {

/// The options form a tree of tokens, and the model is asked only where it branches. So those that begin
/// differently cost nothing beyond the prompt.
class Scoring final : public Reply {
public:
    Scoring(const std::vector<std::string>& options, const std::string& prompt, const Model& model)
        : scores_(options.size(), 1), left_(options.size()) {
        if (options.empty())
            throw Fault("there are no options");
        for (const std::string& option : options) {
            Tokens& path = paths_.emplace_back(model.tokens_of(prompt + option));
            path.push_back(llama_vocab_eos(model.vocabulary()));
            longest_ = std::max(longest_, path.size());
        }
        std::iota(left_.begin(), left_.end(), 0);
        go_to_branch();
    }

    bool hear(const float* logits) override {
        std::map<llama_token, std::vector<std::size_t>> branches;
        llama_token best = paths_[left_.front()][tokens_.size()];
        for (const std::size_t option : left_) {
            const llama_token next = paths_[option][tokens_.size()];
            branches[next].push_back(option);
            best = logits[next] > logits[best] ? next : best;
        }
        float total = 0;
        for (const auto& [token, options] : branches)
            total += std::exp(logits[token] - logits[best]);
        if (!std::isfinite(total))
            throw Fault("the model's output is not a number; its file may be damaged");
        // Those on a branch that is not followed share its chance evenly.
        for (const auto& [token, options] : branches)
            for (const std::size_t option : options)
                scores_[option] *= std::exp(logits[token] - logits[best]) / total /
                                   static_cast<float>(token == best ? 1 : options.size());
        left_ = branches[best];
        if (branches.size() == 1 || left_.size() == 1)
            return false;
        go_to_branch();
        return true;
    }

    Json result() const override { return {{"choice", left_.front()}, {"scores", scores_}}; }

private:
    void go_to_branch() {
        tokens_ = paths_[left_.front()];
        tokens_.pop_back();
        for (const std::size_t option : left_)
            tokens_.resize(common_length(tokens_, paths_[option]));
    }

    std::vector<Tokens> paths_;
    std::vector<float> scores_;
    std::vector<std::size_t> left_;
};

std::string literal(const std::string& text) {
    return text_of(text); // GBNF's strings have JSON's escapes.
}

std::string inside_quotes(const Json& text) {
    const std::string quoted = text_of(text);
    return quoted.substr(1, quoted.size() - 2);
}

std::string before_value(const Json& field, bool is_first) {
    return fmt::format("{}{}: \"", is_first ? "{" : "\", ", text_of(field.at("name")));
}

/// An object of strings, from its first value on.
std::string grammar_of(const Json& fields) {
    std::string rule = "root ::=";
    for (const Json& field : fields) {
        if (&field != &fields.front())
            rule += ' ' + literal(before_value(field, false));
        std::string options;
        for (const Json& option : field.value("options", Json::array()))
            options += (options.empty() ? "" : " | ") + literal(inside_quotes(option));
        rule += options.empty() ? R"( [^"\\\x00-\x1F]+)" : " (" + options + ")";
    }
    return rule + ' ' + literal("\"}");
}

/// Without a character that is cut short at its end.
std::size_t whole_length(std::string_view text) {
    for (std::size_t back = 1; back <= std::min<std::size_t>(text.size(), 3); ++back)
        if (const auto byte = static_cast<unsigned char>(text[text.size() - back]); (byte & 0xC0) != 0x80)
            return std::cmp_greater(std::countl_one(byte), back) ? text.size() - back : text.size();
    return text.size();
}

class Writing final : public Reply {
public:
    Writing(const Json& job, const std::string& prompt, const Model& model)
        : model_(model), text_(before_value(job.at("fields").at(0), true)),
          grammar_(llama_sampler_init_grammar(model.vocabulary(), grammar_of(job["fields"]).c_str(), "root")),
          picker_(llama_sampler_chain_init(llama_sampler_chain_default_params())) {
        if (!grammar_)
            throw Fault("the reply's fields make no grammar");
        tokens_ = model.tokens_of(prompt + text_);
        longest_ = tokens_.size() + job.value("most_tokens", 64U);
        for (llama_sampler* stage : {llama_sampler_init_top_k(40), llama_sampler_init_min_p(0.05F, 1),
                                     llama_sampler_init_temp(job.value("temperature", 0.0F)),
                                     llama_sampler_init_dist(job.value("seed", 0U))})
            llama_sampler_chain_add(picker_.get(), stage);
    }

    bool hear(const float* logits) override {
        // The grammar is slow over a whole vocabulary, and the model's own pick nearly always fits it.
        llama_token token = pick(logits, false);
        if (!fits(token))
            token = pick(logits, true);
        if (llama_vocab_is_eog(model_.vocabulary(), token) || !fits(token))
            return false;
        llama_sampler_accept(grammar_.get(), token);
        tokens_.push_back(token);
        text_ += model_.text_of(token);
        ++written_;
        return !text_.ends_with("\"}") && tokens_.size() < longest_;
    }

    std::string take_piece() override {
        const std::size_t from = std::exchange(taken_, whole_length(text_));
        return text_.substr(from, taken_ - from);
    }

    Json result() const override {
        return {{"text", text_.substr(0, whole_length(text_))}, {"reply_tokens", written_}};
    }

private:
    bool fits(llama_token token) const {
        llama_token_data one{token, 1, 0};
        llama_token_data_array alone{&one, 1, -1, false};
        llama_sampler_apply(grammar_.get(), &alone);
        return std::isfinite(one.logit) && !llama_vocab_is_control(model_.vocabulary(), token);
    }

    llama_token pick(const float* logits, bool is_within_grammar) {
        candidates_.resize(llama_vocab_n_tokens(model_.vocabulary()));
        for (llama_token token = 0; token < std::ssize(candidates_); ++token)
            candidates_[token] = {token, logits[token], 0};
        if (std::isnan(logits[0]))
            throw Fault("the model's output is not a number; its file may be damaged");
        llama_token_data_array all{candidates_.data(), candidates_.size(), -1, false};
        if (is_within_grammar)
            llama_sampler_apply(grammar_.get(), &all);
        llama_sampler_apply(picker_.get(), &all);
        return all.data[all.selected].id;
    }

    const Model& model_;
    std::string text_;
    llama_sampler_ptr grammar_;
    llama_sampler_ptr picker_;
    std::vector<llama_token_data> candidates_;
    std::size_t taken_ = 0;
    std::size_t written_ = 0;
};

} // namespace

std::unique_ptr<Reply> reply_for(const Json& job, const std::string& prompt, const Model& model) {
    if (job.contains("options"))
        return std::make_unique<Scoring>(job["options"], prompt, model);
    return std::make_unique<Writing>(job, prompt, model);
}

} // namespace kith::backend
