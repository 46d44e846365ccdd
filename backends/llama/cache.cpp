#include "llama/cache.hpp"

#include <algorithm>

namespace kith::backend {

std::size_t common_length(const Tokens& one, const Tokens& other) {
    return std::mismatch(one.begin(), one.end(), other.begin(), other.end()).first - one.begin();
}

PrefixCache::PrefixCache(const Model& model)
    : memory_(llama_get_memory(model.context())), capacity_(llama_n_ctx(model.context())),
      shares_prefixes_(model.shares_prefixes()), sequences_(llama_n_seq_max(model.context())) {}

void PrefixCache::cut(llama_seq_id id, std::size_t length) {
    // A recurrent model cannot go back part of the way.
    if (!llama_memory_seq_rm(memory_, id, static_cast<llama_pos>(length), -1)) {
        llama_memory_seq_rm(memory_, id, -1, -1);
        length = 0;
    }
    sequences_[id].tokens.resize(length);
}

std::optional<llama_seq_id> PrefixCache::least_worth(bool must_hold_something) const {
    // Importance fades with each prompt that is read, or whoever was once spoken to would stay for good. But
    // the latest of the most important does stay, since the next to be spoken to shares much of it.
    const Sequence& kept = *std::ranges::max_element(sequences_, {}, [](const Sequence& one) {
        return std::tuple(!one.tokens.empty(), one.importance, one.turn);
    });
    const auto worth = [&](const Sequence& one) {
        const auto age = static_cast<float>(&one == &kept ? 1 : sequences_.size() + turns_ - one.turn);
        return one.tokens.empty() ? -1 : one.importance / age;
    };
    std::optional<llama_seq_id> least;
    for (llama_seq_id id = 0; id < std::ssize(sequences_); ++id)
        if (const Sequence& one = sequences_[id]; one.reserved == 0 &&
                                                  !(must_hold_something && one.tokens.empty()) &&
                                                  (!least || worth(one) < worth(sequences_[*least])))
            least = id;
    return least;
}

void PrefixCache::borrow_prefix(llama_seq_id id, const Tokens& wanted) {
    const auto shared = [&](llama_seq_id with) {
        return std::min(common_length(sequences_[with].tokens, wanted), wanted.size() - 1);
    };
    llama_seq_id lender = id;
    for (llama_seq_id other = 0; shares_prefixes_ && other < std::ssize(sequences_); ++other)
        if (shared(other) > shared(lender))
            lender = other;
    const std::size_t length = shared(lender);
    if (lender == id)
        return cut(id, length);
    cut(id, 0);
    llama_memory_seq_cp(memory_, lender, id, 0, static_cast<llama_pos>(length));
    sequences_[id].tokens.assign(wanted.begin(), wanted.begin() + static_cast<std::ptrdiff_t>(length));
}

std::optional<llama_seq_id> PrefixCache::take(const Sequence& claim, bool is_afresh) {
    std::optional<llama_seq_id> id = least_worth(false);
    std::size_t promised = claim.reserved;
    for (llama_seq_id other = 0; other < std::ssize(sequences_); ++other) {
        promised += sequences_[other].reserved;
        if (sequences_[other].reserved == 0 && sequences_[other].owner == claim.owner)
            id = other;
    }
    if (!id || promised > capacity_)
        return std::nullopt;
    if (is_afresh)
        cut(*id, 0);
    else
        borrow_prefix(*id, claim.tokens);
    Sequence& own = sequences_[*id];
    own = {std::move(own.tokens), claim.owner, claim.importance, ++turns_, claim.reserved};

    // A shared prefix is counted for each that shares it, which errs on the safe side.
    const auto in_use = [this] {
        std::size_t total = 0;
        for (const Sequence& one : sequences_)
            total += std::max(one.reserved, one.tokens.size());
        return total;
    };
    for (auto spare = least_worth(true); spare && in_use() > capacity_; spare = least_worth(true))
        cut(*spare, 0);
    return id;
}

} // namespace kith::backend
