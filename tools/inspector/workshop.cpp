#include "inspector/workshop.hpp"

#include "calls/calls.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace kith::inspector {
namespace {

nlohmann::json ask_world(kith_world* world, const char* path) {
    return nlohmann::json::parse(require(kith_query(world, path)));
}

} // namespace

std::string outcome_of(const Result& result) {
    if (!result)
        return nlohmann::json{{"error", result.message()}}.dump(-1, ' ', false,
                                                                nlohmann::json::error_handler_t::replace);
    const std::string json = result.json();
    return fmt::format(R"({{"ok":{}}})", json.empty() ? "{}" : json);
}

Workshop::Workshop(kith_world* world, const kith_inspector_def& def) : def_(def) {
    if (!def.is_read_only)
        watcher_.emplace(ask_world(world, "pack")["folders"]);
}

bool Workshop::serve(kith_world* world) {
    const bool was_edited = watcher_ && watcher_->take_change();
    if (was_edited)
        reload(world);
    const bool has_acted = desk_.serve(world) || was_edited || is_skipping_;
    if (is_skipping_)
        go_on_skipping(world);
    return touring_.go_on(world, [&](std::int64_t ticks) { step(world, ticks); }) || has_acted;
}

std::string Workshop::reload(kith_world* world) {
    const Result result(kith_command(world, R"({"command":"reload_pack"})"));
    last_edit_ = outcome_of(result);
    ++edits_;
    // The fault may lie in a pack that this edit has only now begun to extend.
    std::vector<std::string> folders = ask_world(world, "pack")["folders"];
    std::istringstream faults(result.message());
    for (std::string line; std::getline(faults, line);)
        if (const std::size_t slash = line.substr(0, line.find(": ")).find_last_of("/\\");
            slash != std::string::npos)
            folders.push_back(line.substr(0, slash));
    watcher_->watch(folders);
    return last_edit_;
}

std::string Workshop::load(kith_world* world, std::string_view save) {
    is_skipping_ = true; // It may have been saved in the middle of a skip.
    return outcome_of(kith_restore(world, save.data(), save.size()));
}

std::string Workshop::step(kith_world* world, std::int64_t ticks) const {
    if (def_.step == nullptr)
        return outcome_of(kith_step(world, ticks));
    def_.step(world, ticks, def_.step_user);
    return outcome_of(kith_result{});
}

std::string Workshop::skip(kith_world* world, double hours) {
    is_skipping_ = true;
    return outcome_of(kith_command(world, fmt::format(R"({{"command":"skip","hours":{}}})", hours).c_str()));
}

void Workshop::go_on_skipping(kith_world* world) {
    constexpr std::chrono::milliseconds slice(25);
    constexpr std::int64_t most_ticks = 240;
    std::int64_t last_tick = -1;
    for (const Timer::time_point began = Timer::now(); Timer::now() - began < slice;) {
        const nlohmann::json clock = ask_world(world, "clock");
        const std::int64_t tick = clock["tick"];
        is_skipping_ = !clock["skip_ends"].is_null();
        if (!is_skipping_ || std::exchange(last_tick, tick) == tick)
            return;
        step(world, std::min(clock["skip_ends"].get<std::int64_t>() - tick, most_ticks));
    }
}

} // namespace kith::inspector
