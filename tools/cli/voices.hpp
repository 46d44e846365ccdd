/// The speech models of a run, and sound files as a microphone.
#pragma once

#include "cli/catalogue.hpp"

#include <kith/voice.hpp>

namespace kith::cli {

class Voices {
public:
    /// `settings` are as `Catalogue::speech_for` gives them.
    Voices(kith_world* world, const Catalogue& catalogue, const Json& settings, bool is_manual);
    Voices(const Voices&) = delete;

    /// As one press of the key. Gives the event `heard`, with the `receipt` or the `error` of any answer.
    /// `meanwhile` is called until that has come.
    Json hear(const std::string& file, const std::function<void()>& meanwhile);
    /// Until nothing is under way, or the user has had enough.
    void wait(const std::function<void()>& meanwhile = {});
    /// Waits for all that has been said since the last call, and writes it if there is any. Gives its `wav`
    /// and its `visemes`.
    Json write_speech(const std::filesystem::path& folder, int number);

private:
    void take(const Json& event);

    Json heard_;
    std::vector<float> speech_;
    int rate_ = 0;
    Json visemes_ = Json::array();
    std::string unspoken_;
    Voice voice_;
};

/// For a tool that waits. Throws a Failure that says what to pull, if there is no model for a part.
Json speech_settings(const Catalogue& catalogue, const Options& options, bool hears, bool speaks);

/// Attaches them to a world that runs in real time, as soon as they have been pulled.
class LiveVoices {
public:
    explicit LiveVoices(const Options& options) : options_(options) {}

    void take_up(Session& session);

private:
    const Options& options_;
    std::chrono::steady_clock::time_point next_look_;
    std::optional<Voices> voices_;
};

} // namespace kith::cli
