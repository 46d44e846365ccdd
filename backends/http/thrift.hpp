/// What keeps a server's bill down: a cap on spending, and a cache of its replies.
#pragma once

#include "common/plugin.hpp"

#include <deque>
#include <map>

namespace kith::backend {

struct Usage {
    std::uint64_t prompt_tokens = 0;
    std::uint64_t reply_tokens = 0;
};

class Purse {
public:
    explicit Purse(const Json& settings)
        : prices_(settings.value("prices", std::array<double, 2>{})),
          most_spent_(settings.value("most_spent", 1.0)),
          most_tokens_(settings.value("most_tokens", std::uint64_t{2'000'000})) {}

    /// The most that a call could use is set aside before it is made, so no call can break the cap.
    void set_aside(Usage most) {
        const Usage total{used_.prompt_tokens + most.prompt_tokens, used_.reply_tokens + most.reply_tokens};
        if (cost_of(total) > most_spent_)
            throw Fault("the spending cap has been reached; raise 'most_spent'");
        if (total.prompt_tokens + total.reply_tokens > most_tokens_)
            throw Fault("the cap on tokens has been reached; raise 'most_tokens'");
        used_ = total;
    }

    void settle(Usage set_aside, Usage used) {
        used_.prompt_tokens += used.prompt_tokens - set_aside.prompt_tokens;
        used_.reply_tokens += used.reply_tokens - set_aside.reply_tokens;
    }

    Json account() const {
        return {{"spent", cost_of(used_)},
                {"most_spent", most_spent_},
                {"tokens", used_.prompt_tokens + used_.reply_tokens},
                {"most_tokens", most_tokens_}};
    }

private:
    double cost_of(Usage usage) const {
        return (static_cast<double>(usage.prompt_tokens) * prices_[0] +
                static_cast<double>(usage.reply_tokens) * prices_[1]) /
               1e6;
    }

    std::array<double, 2> prices_; ///< Of a million tokens, in and out.
    double most_spent_;
    std::uint64_t most_tokens_;
    Usage used_;
};

/// The latest replies, by the body of their request.
class ReplyCache {
public:
    explicit ReplyCache(std::size_t most) : most_(most) {}

    const std::string* find(const std::string& body) const {
        const auto found = replies_.find(body);
        return found != replies_.end() ? &found->second : nullptr;
    }

    void keep(const std::string& body, const std::string& reply) {
        if (const auto [kept, is_new] = replies_.emplace(body, reply); is_new)
            order_.push_back(kept);
        for (; order_.size() > most_; order_.pop_front())
            replies_.erase(order_.front());
    }

private:
    using Replies = std::map<std::string, std::string>;

    std::size_t most_;
    Replies replies_;
    std::deque<Replies::iterator> order_;
};

} // namespace kith::backend
