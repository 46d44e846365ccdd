#include "speech/ear.hpp"

#include <cmath>

namespace kith::speech {
namespace {

std::int64_t microseconds_of(const Samples& samples, int rate) {
    return std::ssize(samples) * 1'000'000 / rate;
}

} // namespace

Ear::Ear(const Settings& settings, Scribe& scribe, Noticeboard& board)
    : settings_(settings), scribe_(scribe), board_(board),
      endpointer_(*this, settings.closing_silence_s, settings.longest_s), thread_([this] { run(); }) {}

Ear::~Ear() {
    inputs_.close();
    thread_.join();
}

void Ear::push(const kith_audio& audio) {
    constexpr std::int64_t most_waiting_us = 60'000'000;
    Input chunk{.samples = mono_of(audio), .rate = audio.rate};
    if (waiting_us_ >= most_waiting_us)
        throw Fault(KITH_REFUSED,
                    "a minute of audio is waiting to be heard; push it no faster than it is spoken");
    waiting_us_ += microseconds_of(chunk.samples, chunk.rate);
    if (!chunk.samples.empty())
        inputs_.add(std::move(chunk));
}

void Ear::set_key(bool is_down) {
    inputs_.add({Kind::key, is_down});
}

void Ear::set_open(bool is_open) {
    inputs_.add({Kind::gate, is_open});
}

void Ear::run() {
    if (!settings_.hearing.is_null()) {
        detector_.emplace(settings_.plugins_folder, settings_.detector,
                          [this] { return inputs_.is_closed(); });
        board_.post(Opened{"detector", detector_->about()});
    }
    while (!inputs_.is_closed())
        try {
            if (const std::optional<Input> input = inputs_.next(); !input)
                endpointer_.run_dry();
            else if (input->kind == Kind::audio)
                take_audio(*input);
            else if (input->kind == Kind::key)
                take_key(input->is_on);
            else
                endpointer_.set_open(is_open_ = input->is_on);
        } catch (const std::exception& fault) {
            utterance_.error = fault.what();
            unjudged_.clear();
        }
}

void Ear::take_audio(const Input& chunk) {
    constexpr float at_the_limit = 0.99F;
    waiting_us_ -= microseconds_of(chunk.samples, chunk.rate);
    pushed_ = chunk.pushed;
    if (chunk.rate != resampler_.from_rate()) {
        judge(resampler_.convert({}, true));
        resampler_ = Resampler(chunk.rate, heard_rate);
    }
    clipped_samples_ +=
        std::ranges::count_if(chunk.samples, [](float one) { return std::abs(one) >= at_the_limit; }) *
        heard_rate / chunk.rate;
    judge(resampler_.convert(chunk.samples, false));
}

void Ear::take_key(bool is_down) {
    if (!is_down && endpointer_.is_keyed()) {
        Samples rest = resampler_.convert({}, true);
        rest.resize(rest.size() +
                    (frame_samples - (unjudged_.size() + rest.size()) % frame_samples) % frame_samples);
        judge(rest);
    }
    is_afresh_ = is_afresh_ || is_down != endpointer_.is_keyed();
    endpointer_.set_key(is_down);
}

void Ear::judge(const Samples& more) {
    unjudged_.insert(unjudged_.end(), more.begin(), more.end());
    std::size_t judged = 0;
    for (; judged + frame_samples <= unjudged_.size(); judged += frame_samples) {
        const std::span<const float> frame = std::span(unjudged_).subspan(judged, frame_samples);
        if (endpointer_.hear(frame, chance_of(frame))) {
            utterance_.last_speech = pushed_;
            speech_samples_ += frame_samples;
        }
    }
    unjudged_.erase(unjudged_.begin(), unjudged_.begin() + static_cast<std::ptrdiff_t>(judged));
    if (!endpointer_.is_under_way())
        speech_samples_ = clipped_samples_ = 0;
}

/// While nothing is being listened for, frames only pass through the pre-roll. After long noise Silero misses
/// short words, so it forgets each second that had no speech.
float Ear::chance_of(std::span<const float> frame) {
    constexpr float quiet = 0.1F;
    const bool is_heeded = (is_open_ || endpointer_.is_keyed()) && detector_ && detector_->is_ready();
    float chance = 0;
    try {
        if (is_heeded)
            detector_->ask({{"afresh", is_afresh_}}, frame).at("chances").at(0).get_to(chance);
    } catch (const std::exception& fault) {
        utterance_.error = fault.what();
    }
    quiet_frames_ = is_afresh_ || chance > quiet ? 0 : quiet_frames_ + 1;
    is_afresh_ = !is_heeded || quiet_frames_ * frame_samples >= heard_rate;
    return chance;
}

void Ear::begin(bool is_keyed) {
    utterance_.error = !detector_              ? no_model_to_hear
                       : detector_->is_ready() ? ""
                                               : detector_->about().value("error", "");
    utterance_.last_speech = Timer::now();
    board_.post(Began{++utterance_.utterance, is_keyed});
}

void Ear::transcribe(Samples audio, bool may_be_all) {
    if ((may_be_all || settings_.has_partials) &&
        !scribe_.transcribe({utterance_.utterance, ++utterance_.take, may_be_all, std::move(audio)}))
        utterance_.error = "speech is coming faster than it can be transcribed; use a smaller model";
}

void Ear::end(Ending ending) {
    constexpr std::size_t samples_to_a_clipped_one = 50;
    utterance_.ending = ending;
    utterance_.is_clipped =
        speech_samples_ > 0 && clipped_samples_ * samples_to_a_clipped_one > speech_samples_;
    utterance_.at = Timer::now();
    speech_samples_ = clipped_samples_ = 0;
    board_.post(utterance_);
}

} // namespace kith::speech
