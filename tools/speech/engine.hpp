/// A plug-in's engine, which does one job at a time on the thread that asks.
#pragma once

#include "beside/plugin.hpp"
#include "beside/world_link.hpp"

#include <functional>

namespace kith::speech {

using Samples = std::vector<float>;

/// That of everything that is heard.
constexpr int heard_rate = 16'000;

class Engine {
public:
    /// It never throws: one that fails to open fails each job. `is_stopping` is asked during long work.
    Engine(const std::string& plugins_folder, const Json& settings, std::function<bool()> is_stopping);
    ~Engine();
    Engine(const Engine&) = delete;

    /// What it said of itself, with its `state`, and any `error`.
    const Json& about() const { return about_; }
    bool is_ready() const { return engine_ != nullptr; }

    /// Its last report. Throws a Fault.
    Json ask(const Json& job, std::span<const float> audio = {});
    /// That the last job made.
    Samples take_audio() { return std::exchange(audio_, {}); }

private:
    std::function<bool()> is_stopping_;
    kith_backend_host host_;
    const kith_backend* backend_ = nullptr;
    kith_engine* engine_ = nullptr;
    std::uint64_t jobs_ = 0;
    Json about_;
    Json news_ = Json::object();
    Samples audio_;
};

} // namespace kith::speech
