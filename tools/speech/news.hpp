/// What the voice's threads leave for the game's.
#pragma once

#include "speech/endpointer.hpp"

#include <kith/voice.h>

#include <atomic>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <variant>

namespace kith::speech {

struct Opened {
    std::string part; ///< `detector`, `hearing`, or a voice's name.
    Json about;
};

struct Began {
    std::uint64_t utterance = 0;
    bool is_keyed = false;
};

struct Reading {
    std::string text;
    double confidence = 0;
    double score = 0;
};

struct Transcribed {
    std::uint64_t utterance = 0;
    std::uint64_t take = 0;
    std::vector<Reading> readings; ///< The best first.
    std::string error;
    double took_ms = 0;
};

struct Ended {
    std::uint64_t utterance = 0;
    Ending ending = Ending::spoken;
    std::uint64_t take = 0; ///< That has all of it.
    bool is_clipped = false;
    std::string error;
    Timer::time_point last_speech;
    Timer::time_point at;
};

struct Rendered {
    std::uint64_t line = 0;
    std::string text;
    std::string voice;
    Samples samples;
    std::vector<kith_mouth_shape> shapes;
    bool was_ready = false;
    std::string error;
};

using News = std::variant<Opened, Began, Transcribed, Ended, Rendered>;

class Noticeboard {
public:
    void post(News news) {
        const std::scoped_lock lock(mutex_);
        news_.push_back(std::move(news));
        has_news_ = true;
        changed_.notify_all();
    }

    std::deque<News> take() {
        const std::scoped_lock lock(mutex_);
        has_news_ = false;
        return std::exchange(news_, {});
    }

    bool has_news() const { return has_news_; }

    void wait_until(Timer::time_point limit) {
        std::unique_lock lock(mutex_);
        changed_.wait_until(lock, limit, [this] { return !news_.empty(); });
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<News> news_;
    std::atomic<bool> has_news_ = false; ///< So that a frame need not take the lock.
};

} // namespace kith::speech
