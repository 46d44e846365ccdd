#include "speech/endpointer.hpp"

#include <cmath>

namespace kith::speech {
namespace {

constexpr float begins_at = 0.5F;
constexpr float goes_on_at = 0.35F;
constexpr std::size_t pre_roll = 10 * frame_samples;
constexpr std::size_t least_speech_frames = 3; // A lone "go" has about six.
constexpr std::size_t pause_frames = 3;
constexpr std::size_t partial_frames = 9;

} // namespace

Endpointer::Endpointer(Listener& listener, double closing_silence_s, double longest_s)
    : listener_(listener), closing_frames_(std::lround(closing_silence_s * heard_rate / frame_samples)),
      longest_(std::lround(longest_s * heard_rate)) {}

bool Endpointer::hear(std::span<const float> frame, float chance) {
    const bool is_speech =
        chance >= (speech_frames_ > 0 && silent_frames_ < pause_frames ? goes_on_at : begins_at);
    silent_frames_ = is_speech ? 0 : silent_frames_ + 1;
    if (is_spent_) {
        is_spent_ = is_keyed_ || silent_frames_ < closing_frames_;
        return is_speech;
    }
    if (speech_frames_ == 0) {
        // Whisper mishears a word with nothing before it, so a pre-roll that is short is made up with
        // silence.
        audio_.insert(audio_.begin(), pre_roll - std::min(audio_.size(), pre_roll), 0);
        audio_.erase(audio_.begin(), audio_.end() - pre_roll);
    }
    audio_.insert(audio_.end(), frame.begin(), frame.end());
    if (!is_under_way_ && is_speech && is_open_)
        begin();
    if (!is_under_way_)
        return is_speech;

    ++frames_;
    ++unoffered_frames_;
    if (is_speech) {
        ++speech_frames_;
        is_all_offered_ = false;
    }
    if (audio_.size() > longest_ && silent_frames_ < closing_frames_) {
        end(Ending::too_long);
        is_spent_ = true;
    } else if (silent_frames_ >= closing_frames_ && !is_keyed_) {
        finish();
    } else if (silent_frames_ > closing_frames_ && speech_frames_ > 0) {
        audio_.resize(audio_.size() - frame.size()); // A long pause is as good as a short one.
    } else if (has_speech() && !is_all_offered_ &&
               (silent_frames_ >= pause_frames || unoffered_frames_ >= partial_frames)) {
        offer(silent_frames_ >= pause_frames);
    }
    return is_speech;
}

void Endpointer::set_key(bool is_down) {
    if (is_down == std::exchange(is_keyed_, is_down))
        return;
    is_spent_ = false;
    if (is_down && is_under_way_) {
        speech_frames_ = 0; // So that only the pre-roll is kept of what was being said in the room.
        listener_.end(Ending::abandoned);
    }
    if (is_down)
        begin();
    else if (is_under_way_)
        finish();
}

void Endpointer::set_open(bool is_open) {
    is_open_ = is_open;
    if (!is_open && is_under_way_ && !is_keyed_)
        end(Ending::abandoned);
}

void Endpointer::run_dry() {
    if (is_under_way_ && !is_keyed_)
        finish();
}

bool Endpointer::has_speech() const {
    return speech_frames_ >= least_speech_frames;
}

void Endpointer::begin() {
    is_under_way_ = true;
    frames_ = unoffered_frames_ = 0;
    is_all_offered_ = false;
    listener_.begin(is_keyed_);
}

void Endpointer::offer(bool may_be_all) {
    unoffered_frames_ = 0;
    is_all_offered_ = may_be_all;
    listener_.transcribe(audio_, may_be_all);
}

void Endpointer::finish() {
    if (has_speech() && !is_all_offered_)
        offer(true);
    end(has_speech() ? Ending::spoken : frames_ == 0 ? Ending::empty : Ending::no_speech);
}

void Endpointer::end(Ending ending) {
    // The closing silence is the next one's pre-roll.
    const std::size_t kept = std::min(audio_.size(), silent_frames_ * frame_samples);
    audio_.erase(audio_.begin(), audio_.end() - static_cast<std::ptrdiff_t>(kept));
    is_under_way_ = false;
    speech_frames_ = 0;
    listener_.end(ending);
}

} // namespace kith::speech
