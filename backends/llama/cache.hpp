/// The context's sequences, which keep what they have read for the next prompt that begins the same way.
#pragma once

#include "llama/model.hpp"

#include <optional>

namespace kith::backend {

class PrefixCache {
public:
    struct Sequence {
        Tokens tokens; ///< All that it has read.
        std::string owner;
        float importance = 0;
        std::uint64_t turn = 0;
        std::size_t reserved = 0; ///< The length that it may reach. It is 0 while no job has it.
    };

    explicit PrefixCache(const Model& model);

    Sequence& operator[](llama_seq_id id) { return sequences_[id]; }
    std::size_t capacity() const { return capacity_; }

    /// One that holds as much of `claim.tokens` as any did, short of the last, or with `is_afresh` none. The
    /// least important give up their room for it. Nothing if jobs hold too much.
    std::optional<llama_seq_id> take(const Sequence& claim, bool is_afresh);
    void release(llama_seq_id id) { sequences_[id].reserved = 0; }
    void cut(llama_seq_id id, std::size_t length);

private:
    /// Of those that no job has.
    std::optional<llama_seq_id> least_worth(bool must_hold_something) const;
    void borrow_prefix(llama_seq_id id, const Tokens& wanted);

    llama_memory_t memory_;
    std::size_t capacity_;
    bool shares_prefixes_;
    std::vector<Sequence> sequences_;
    std::uint64_t turns_ = 0;
};

std::size_t common_length(const Tokens& one, const Tokens& other);

} // namespace kith::backend
