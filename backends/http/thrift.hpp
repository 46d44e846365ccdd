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
    explicit Purse(const Json& settings);

    /// The most that a call could use is set aside before it is made, so no call can break the cap.
    void set_aside(Usage most);
    void settle(Usage set_aside, Usage used);
    Json account() const;

private:
    struct Bill {
        double spent = 0;
        std::uint64_t tokens = 0;
    };

    Bill bill_for(Usage usage) const;
    /// From the file each time, since another engine may share it.
    Bill so_far() const;
    void keep(Bill bill);

    std::array<double, 2> prices_; ///< Of a million tokens, in and out.
    Bill most_;
    std::string file_;
    Bill used_;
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
