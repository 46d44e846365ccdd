/// The player's side: when the microphone is listened to, and what becomes of each utterance.
#pragma once

#include "speech/answers.hpp"
#include "speech/ear.hpp"

namespace kith::speech {

class Hearing {
public:
    Hearing(const Settings& settings, WorldLink& link, Events& events, Noticeboard& board, Lines& lines,
            Answers& answers)
        : has_model_(!settings.hearing.is_null()), link_(link), events_(events), lines_(lines),
          answers_(answers), scribe_(settings, board), ear_(settings, scribe_, board) {}

    Ear& ear() { return ear_; }

    /// The command. Throws a Fault, and then changes nothing.
    void listen(const Json& command);
    /// Learns who is near, and opens or closes the microphone.
    void look_round();

    void take(const Began& began);
    void take(Transcribed transcribed);
    void take(const Ended& ended);
    /// After a load.
    void forget();

    const Json& side() const { return expected_.at("side"); }
    bool is_busy() { return ear_.is_busy() || scribe_.is_busy(); }
    Json report() const;

private:
    /// The reasons to listen, the weakest first.
    enum class Heed : std::uint8_t { off, wake, called, conversation, open, key };

    struct Utterance {
        Heed heed = Heed::off;
        Timer::time_point began = Timer::now();
        bool has_interrupted = false;
        bool is_stale = false;
        bool lacks_name = false; ///< That it needed.
        std::string shown;
        Transcribed latest;
        std::optional<Ended> ended;
    };

    void check_addressing(const Json& addressing, const Json& command) const;
    Heed heed() const;
    void show_light();
    bool keep_calls(Utterance& utterance) const;
    void show_partial(std::uint64_t number, Utterance& utterance);
    void settle(std::uint64_t number);
    void act_on(const Utterance& utterance, Json heard);
    std::string best_reading(const std::vector<Reading>& readings) const;
    Json route(const std::string& text, const Utterance& utterance) const;

    const bool has_model_;
    WorldLink& link_;
    Events& events_;
    Lines& lines_;
    Answers& answers_;

    bool wakes_ = false;
    bool heeds_proximity_ = false;
    bool is_open_ = false;
    bool acts_ = true;
    Json addressing_ = Json::object(); ///< For `route_speech`.
    Json expected_{{"side", nullptr}, {"partner", nullptr}};
    Heed lit_ = Heed::off;
    bool is_gate_open_ = false;
    bool is_keyed_ = false;
    std::string called_; ///< A name that was said alone, and that the next words are for.
    Timer::time_point called_until_;
    std::map<std::uint64_t, Utterance> utterances_;

    Scribe scribe_;
    Ear ear_;
};

} // namespace kith::speech
