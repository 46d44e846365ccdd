/// The thread that listens to the microphone, and hands each utterance to the scribe as it grows.
#pragma once

#include "speech/samples.hpp"
#include "speech/scribe.hpp"

namespace kith::speech {

class Ear final : private Endpointer::Listener {
public:
    Ear(const Settings& settings, Scribe& scribe, Noticeboard& board);
    ~Ear();

    // From any thread. They take effect in the order in which they were called.
    /// Throws a Fault.
    void push(const kith_audio& audio);
    void set_key(bool is_down);
    void set_open(bool is_open);

    bool is_busy() { return inputs_.is_busy(); }

private:
    enum class Kind : std::uint8_t { audio, key, gate };

    struct Input {
        Kind kind = Kind::audio;
        bool is_on = false;
        Samples samples;
        int rate = 0;
        Timer::time_point pushed = Timer::now();
    };

    void run();
    void take_audio(const Input& chunk);
    void take_key(bool is_down);
    void judge(const Samples& more);
    float chance_of(std::span<const float> frame);

    void begin(bool is_keyed) override;
    void transcribe(Samples audio, bool may_be_all) override;
    void end(Ending ending) override;

    const Settings& settings_;
    Scribe& scribe_;
    Noticeboard& board_;
    Backlog<Input> inputs_;
    std::atomic<std::int64_t> waiting_us_ = 0; ///< Of audio.

    // Only the thread touches these.
    std::optional<Engine> detector_;
    Endpointer endpointer_;
    Resampler resampler_{heard_rate, heard_rate};
    Samples unjudged_;
    bool is_open_ = false;
    std::size_t quiet_frames_ = 0; ///< Since speech, or since the detector began afresh.
    bool is_afresh_ = true;
    Timer::time_point pushed_;
    Ended utterance_; ///< As it stands.
    std::size_t speech_samples_ = 0;
    std::size_t clipped_samples_ = 0;

    std::thread thread_;
};

} // namespace kith::speech
