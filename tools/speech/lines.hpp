/// People's lines on their way to the game's speakers: whose voice, in what pieces, and what is still
/// playing.
#pragma once

#include "speech/events.hpp"
#include "speech/mouth.hpp"

namespace kith::speech {

/// The player's words that a line answers.
struct Prompt {
    std::uint64_t utterance = 0;
    Timer::time_point last_speech;
};

class Lines {
public:
    Lines(const Settings& settings, const kith_voice_def& def, WorldLink& link, Events& events,
          Noticeboard& board);

    bool has_voices() const { return !settings_.voices.empty(); }
    /// Takes up the pack's pronunciations and openings, if they have changed.
    void rehearse();

    /// Gives its number. Throws a Fault if there is no such person, or too much is waiting.
    std::uint64_t open(const Json& person, bool is_radio, const Prompt& prompt = {});
    /// Nothing is added to a line that has been interrupted.
    void add(std::uint64_t line, std::string_view sentences, bool is_all = true);
    void take(Rendered rendered);
    void note_failure(const std::string& voice) { failed_.insert(voice); }
    /// Everyone falls silent.
    void interrupt();

    /// How long a new call would wait for the radio.
    double radio_backlog_s() const;
    /// Whether the game has been playing nearly all of those words.
    bool may_be_echo(std::string_view heard, Timer::time_point since) const;
    /// And they are most of some sentence, unlike an answer in the question's own words.
    bool is_echo(std::string_view heard, Timer::time_point since) const;
    bool is_busy() { return mouth_.is_busy(); }
    /// With its samples. Throws a Fault.
    Json clip(std::uint64_t number) const;

private:
    // NOLINTNEXTLINE(bugprone-exception-escape): a null Json is made without throwing.
    struct Line {
        Json person;
        bool is_radio = false;
        std::size_t voice = 0;
        Manner manner;
        Prompt prompt;
        std::string text;
        std::size_t unrendered = 0; ///< Pieces.
        bool is_whole = false;
        bool has_sounded = false;
        bool is_interrupted = false;
        Timer::time_point opened = Timer::now();
        Timer::time_point plays_until;
    };

    std::size_t voice_for(const Json& delivery) const;
    std::vector<std::string> pieces_of(std::string_view text, bool is_opening) const;
    Timer::time_point free_from(const Line& line) const;
    void play(Line& line, Rendered rendered, Json event);
    void tell_if_finished(std::uint64_t number, const Line& line);
    std::string played_since(Timer::time_point since) const;

    const Settings& settings_;
    const kith_voice_def def_;
    WorldLink& link_;
    Events& events_;
    Json diction_;
    std::set<std::string> failed_;
    std::map<std::uint64_t, Line> lines_;
    std::uint64_t line_count_ = 0;
    std::map<std::uint64_t, Samples> clips_;
    std::uint64_t clip_count_ = 0;
    Mouth mouth_;
};

} // namespace kith::speech
