/// The searches of GOAP and HTN. Each works on a frozen copy of the slots, and goes a node at a time, so that
/// one which is made again from the same slots reaches the same point.
#pragma once

#include "decide/behaviour/keys.hpp"

#include <bitset>
#include <memory>

namespace kith::behaviour {

using StepIndex = std::uint8_t;

struct Method {
    Expression when;
    std::vector<StepIndex> tasks;
};

struct Step {
    std::string name;
    Expression when;
    Script effects; ///< All are worked out before any is set.
    Expression cost;
    std::vector<Method> methods;
};

struct Domain {
    static constexpr std::size_t most_steps = 250;

    std::vector<Step> steps;
    Expression goal;
    std::optional<StepIndex> task; ///< For HTN.
    std::size_t longest = 32;
    std::vector<SlotIndex> read;    ///< Every slot that matters, in order.
    std::vector<SlotIndex> written; ///< Those of them that steps change.

    /// Fills in `read` and `written`.
    void list_slots();
};

using Steps = std::bitset<Domain::most_steps>;

/// Without `expected`, only keys are set.
void apply(const Step& step, const Keys& keys, std::span<float> slots, bool expected);

class Search {
public:
    /// One that holds more looks no further, and so runs out of nodes.
    static constexpr std::size_t most_bytes = std::size_t{64} << 20;

    enum class Result : std::uint8_t { going_on, found, impossible };

    /// `banned` are steps to do without.
    static std::unique_ptr<Search> begin(const Domain& domain, const Keys& keys, std::vector<float> slots,
                                         const Steps& banned);
    virtual ~Search() = default;

    /// Until it ends, or has looked at `total` nodes since it began.
    Result run_to(std::uint32_t total);

    std::uint32_t nodes() const { return nodes_; }
    const std::vector<StepIndex>& plan() const { return plan_; }
    float cost() const { return cost_; }

protected:
    virtual Result look_at_next() = 0;
    /// Reckoned from counts, so that it is the same with any compiler.
    virtual std::size_t bytes() const = 0;

    std::vector<StepIndex> plan_;
    float cost_ = 0;

private:
    std::uint32_t nodes_ = 0;
    Result result_ = Result::going_on;
};

} // namespace kith::behaviour
