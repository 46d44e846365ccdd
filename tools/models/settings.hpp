/// Which models there are, and how the budget is shared out among them.
#pragma once

#include "models/link.hpp"

namespace kith::models {

enum class Role : std::uint8_t {
    small,     ///< Tier 1: choices and barks.
    large,     ///< Tier 0: conversation.
    slow,      ///< Reflection, invitations and ambitions.
    embedding, ///< Recall.
};

constexpr std::array<const char*, 4> role_names{"small", "large", "slow", "embedding"};

/// What a budget buys: many people a little, or a few much.
struct Style {
    std::string_view name;
    std::array<std::size_t, 2> prompt_tokens; ///< At the least importance, and at the most.
    double queue_per_gb;
    float least_importance;
    double cache_for_talk; ///< The larger model's share of the memory that the weights leave.
};

struct EngineSpec {
    std::string backend;
    Json settings;
    std::vector<Role> roles;
    std::string fault; ///< Why it cannot be opened, if that is plain beforehand.

    bool is_remote() const { return backend == "http"; }
    bool serves(Role role) const { return std::ranges::count(roles, role) > 0; }
};

struct Settings {
    std::string plugins_folder;
    double memory_mb = 2048;
    const Style* style = nullptr;
    int threads = 1;
    std::size_t queue = 0; ///< Besides what players are waiting for.
    bool is_sliced = false;
    bool has_barks = true;
    std::uint64_t most_choices = UINT64_MAX;
    std::uint64_t distill_every = 0;
    std::string vectors_file;
    std::vector<EngineSpec> engines;

    std::size_t prompt_tokens_for(float importance) const;
    int threads_for(float importance) const;
};

/// Throws a Fault.
Settings read_settings(const kith_models_def& def);

} // namespace kith::models
