/// Takes the world's choices and barks to the models, and their answers back.
#pragma once

#include "models/speaking.hpp"

namespace kith::models {

class Advising {
public:
    Advising(const Settings& settings, Link& link, Pool& pool, Speaking& speaking)
        : settings_(settings), link_(link), pool_(pool), speaking_(speaking) {}

    /// Takes on at most so many of what the query `prompts` lists, the most important first.
    void consult(const Json& open, std::size_t most);
    /// Tells the world whether it is worth waiting for.
    void declare(bool is_on);
    void forget();

    bool can_advise() const;
    /// Whether `consult` left some for next time.
    bool is_behind() const { return is_behind_; }

private:
    using Key = std::pair<bool, std::uint64_t>; ///< Whether it is a bark, and its number.

    JobId put_choice(const Json& asked, Role role, const Json& prompt);

    const Settings& settings_;
    Link& link_;
    Pool& pool_;
    Speaking& speaking_;
    std::map<Key, JobId> taken_; ///< While the world lists them.
    std::optional<bool> declared_;
    std::uint64_t choices_ = 0;
    bool is_behind_ = false;
};

} // namespace kith::models
