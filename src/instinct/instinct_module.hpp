/// The instinct module: the tier 2 net, the log that it learns from, and the way to train it.
#pragma once

#include "instinct/instinct.hpp"
#include "world/view/module.hpp"

namespace kith {

struct Instincts {
    Instincts(const Utility& utility, net::Kernel kernel) : decider(utility, kernel, spec, log) {}
    Instincts(const Instincts&) = delete;

    InstinctSpec spec;
    InstinctWeights weights;
    InstinctWeights learnt; ///< Hashed. It has no layers while the pack's are used.
    ChoiceLog log;
    Instinct decider;
};

/// What the module needs to know of the world, which it cannot see.
struct InstinctSetting {
    std::function<std::size_t()> person_rows;
    std::function<std::vector<std::string_view>()> facts;
    const std::uint64_t& seed;
};

Module instinct_module(Instincts& instincts, const InstinctSetting& setting);

} // namespace kith
