/// Where utterances begin and end, and when each is worth transcribing. It goes by samples, never the clock.
#pragma once

#include "speech/engine.hpp"

namespace kith::speech {

/// What the detector judges at a time: 32 ms.
constexpr std::size_t frame_samples = 512;

enum class Ending : std::uint8_t { spoken, empty, no_speech, too_long, abandoned };

class Endpointer {
public:
    class Listener {
    public:
        virtual void begin(bool is_keyed) = 0;
        /// All so far. If it `may_be_all`, the speaker has paused, and nothing more is asked unless they go
        /// on.
        virtual void transcribe(Samples audio, bool may_be_all) = 0;
        /// If it was `spoken`, the last audio that may have been all of it was.
        virtual void end(Ending ending) = 0;

    protected:
        ~Listener() = default;
    };

    Endpointer(Listener& listener, double closing_silence_s, double longest_s);

    /// With the chance that it is speech. True if it is taken for that.
    bool hear(std::span<const float> frame, float chance);
    void set_key(bool is_down);
    /// Whether speech begins an utterance with no key. Closing abandons one that began so.
    void set_open(bool is_open);
    /// The microphone has gone dead, so no closing silence will come.
    void run_dry();

    bool is_keyed() const { return is_keyed_; }
    bool is_under_way() const { return is_under_way_; }

private:
    void begin();
    void offer(bool may_be_all);
    void finish();
    void end(Ending ending);
    bool has_speech() const;

    Listener& listener_;
    const std::size_t closing_frames_;
    const std::size_t longest_;
    bool is_open_ = false;
    bool is_keyed_ = false;
    bool is_under_way_ = false;
    bool is_spent_ = false; ///< It went on too long, and the rest is let go by.

    Samples audio_; ///< Before any speech, only the pre-roll.
    std::size_t frames_ = 0;
    std::size_t speech_frames_ = 0;
    std::size_t silent_frames_ = 0; ///< Since the last speech.
    std::size_t unoffered_frames_ = 0;
    bool is_all_offered_ = false;
};

} // namespace kith::speech
