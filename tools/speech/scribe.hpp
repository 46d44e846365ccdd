/// The thread that turns audio into words. Each take of an utterance replaces those before it.
#pragma once

#include "speech/backlog.hpp"
#include "speech/news.hpp"
#include "speech/settings.hpp"

#include <thread>

namespace kith::speech {

class Scribe {
public:
    struct Take {
        std::uint64_t utterance = 0;
        std::uint64_t number = 0;
        bool may_be_all = false; ///< It does not wait for an earlier take to be finished.
        Samples audio;
    };

    Scribe(const Settings& settings, Noticeboard& board);
    ~Scribe();

    /// False if too many utterances are waiting.
    bool transcribe(Take take);
    /// The recogniser's `context` and `words`.
    void expect(Json job);
    bool is_busy() { return takes_.is_busy(); }

private:
    void run();
    Transcribed read(Engine& engine, Take take);

    const Settings& settings_;
    Noticeboard& board_;
    Backlog<Take> takes_;
    std::atomic<std::uint64_t> reading_ = 0; ///< The utterance.
    std::atomic<std::uint64_t> take_ = 0;
    std::atomic<std::uint64_t> superseded_ = 0; ///< A take, if it is that one.
    std::mutex mutex_;
    Json expected_ = Json::object();
    std::thread thread_;
};

/// Without what Whisper writes of other sounds, such as "[music]". Empty if no word is left.
std::string words_in(std::string_view transcript);

} // namespace kith::speech
