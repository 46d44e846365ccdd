/// Advice requests: choices that rules have already made, and that an adviser such as a model may make
/// otherwise. Nothing waits for one but the choice itself, and that only until its deadline.
#pragma once

#include "world/view/module.hpp"

namespace kith {

struct AdviceTuning {
    float deadline_s = 3;
    std::uint32_t most_waiting = 64;
    float ahead_s = 10;
    float least_share = 0.5F;
};

struct Request {
    std::uint64_t number = 0;
    std::string kind;
    PersonId who;
    std::uint32_t about = 0;   ///< For the asker, to know what it was about.
    Table<std::string> inputs; ///< As they stood when it was made.
    std::vector<std::string> options;
    std::uint32_t fallback = 0; ///< What the rules chose.
    Tick deadline = 0;
};

/// What someone has been advised to do when their task ends.
struct Leaning {
    PersonId who;
    Tick task_ends = 0;
    ActionId action; ///< None until the answer comes.
};

struct Advice {
    bool has_adviser = false;
    std::string adviser;
    std::uint64_t asked = 0;
    std::vector<Request> waiting; ///< Oldest first.
    std::vector<Leaning> leanings;

    /// False if nobody could answer, and the asker should go by its rules now. A request with no
    /// deadline is given the usual one.
    bool ask(Request request, const AdviceTuning& tuning, Tick now);
    /// Takes out the first whose deadline has come.
    std::optional<Request> take_overdue(Tick now);
    Tick next_deadline() const;
};

/// Carries out a request with one of its options.
using Heed = std::function<void(const Request& request, const std::string& option)>;

/// `advise` and `answer_advice`.
std::vector<CommandType> advice_commands(Advice& advice, const Heed& heed);

void describe(Fields<AdviceTuning>& fields);
void describe(Fields<Request>& fields);
void describe(Fields<Leaning>& fields);
void describe(Fields<Advice>& fields);

} // namespace kith
