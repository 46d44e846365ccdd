#include "speech/hearing.hpp"

#include "beside/keys.hpp"

namespace kith::speech {
namespace {

constexpr std::array heed_names{"off", "wake", "called", "conversation", "open", "key"};

/// Below this Whisper is making words out of noise.
constexpr double least_confidence = 0.2;

/// The `status` of an utterance that has no words to act on, and what to do about it.
std::optional<std::array<std::string, 2>> fault_in(const Ended& ended, const Transcribed& transcribed) {
    if (const std::string& error = ended.error.empty() ? transcribed.error : ended.error; !error.empty())
        return {{"failed", error}};
    switch (ended.ending) {
    case Ending::empty: return {{"empty", "no audio came; check that the microphone is on"}};
    case Ending::too_long:
        return {{"too_long", "the speech went on too long; say less at once, or raise 'longest'"}};
    case Ending::abandoned: return {{"abandoned", "listening stopped meanwhile; say it again"}};
    case Ending::no_speech: break;
    case Ending::spoken:
        if (transcribed.readings.empty() || transcribed.readings.front().text.empty())
            break;
        if (transcribed.readings.front().confidence < least_confidence)
            return {{"unclear", "no words could be made out; say it again"}};
        return std::nullopt;
    }
    return {{"no_speech", "there was only silence or noise; speak up, or nearer the microphone"}};
}

double milliseconds_between(Timer::time_point first, Timer::time_point second) {
    return std::round(std::max(std::chrono::duration<double, std::milli>(second - first).count(), 0.0));
}

} // namespace

void Hearing::listen(const Json& command) {
    Keys keys(command, "field of `listen`");
    std::array switches{wakes_, heeds_proximity_, is_open_, acts_};
    keys.take("command");
    for (std::size_t i = 0; const char* key : {"wake", "proximity", "open", "act"})
        keys.truth(key, switches.at(i++));
    Json addressing = addressing_;
    for (const char* key : {"speaker", "gaze", "to", "hearer"})
        if (const Json given = keys.take(key); !given.is_null())
            addressing[key] = given;
        else if (command.contains(key))
            addressing.erase(key);
    keys.refuse_others();
    if (!has_model_ && (switches[0] || switches[1] || switches[2]))
        throw Fault(KITH_REFUSED, no_model_to_hear);
    const bool has_changed = switches != std::array{wakes_, heeds_proximity_, is_open_, acts_} ||
                             addressing.value("speaker", Json()) != addressing_.value("speaker", Json());
    if (addressing != addressing_ && !addressing.empty())
        check_addressing(addressing, command);
    addressing_ = std::move(addressing);
    std::tie(wakes_, heeds_proximity_, is_open_, acts_) = std::tuple_cat(switches);
    if (has_changed || !command.contains("gaze")) // A game may give its gaze in every frame.
        look_round();
}

/// A hearer who was chosen earlier may have gone, which is no fault of this command's.
void Hearing::check_addressing(const Json& addressing, const Json& command) const {
    constexpr std::string_view tried = "route_speech";
    Json trial = addressing;
    if (!command.contains("hearer"))
        trial.erase("hearer");
    trial.update({{"command", tried}, {"text", ""}, {"needs_name", true}});
    try {
        link_.command(trial);
    } catch (const Fault& fault) {
        std::string message = fault.what();
        if (const std::size_t at = message.find(tried); at != std::string::npos)
            message.replace(at, tried.size(), "listen");
        throw Fault(fault.status, message);
    }
}

void Hearing::look_round() {
    Json expected =
        addressing_.contains("speaker")
            ? link_.try_query(fmt::format("people/{}/listening", path_part(addressing_["speaker"])))
            : Json();
    expected_ = expected.is_null() ? link_.query("listening") : std::move(expected);
    std::string context = expected_["context"];
    Json words = expected_["words"];
    if (wakes_) {
        context += (context.empty() ? "" : " ") + expected_["calls"].get<std::string>();
        words.push_back(expected_["wake_word"]);
    }
    scribe_.expect({{"context", context}, {"words", words}});
    show_light();
}

Hearing::Heed Hearing::heed() const {
    if (is_keyed_)
        return Heed::key;
    if (is_open_)
        return Heed::open;
    if (heeds_proximity_ && !expected_["partner"].is_null())
        return Heed::conversation;
    return !wakes_ ? Heed::off : Timer::now() < called_until_ ? Heed::called : Heed::wake;
}

void Hearing::show_light() {
    const Heed now = heed();
    const bool is_hands_free = is_open_ || wakes_ || (heeds_proximity_ && !expected_["partner"].is_null());
    if (is_hands_free != std::exchange(is_gate_open_, is_hands_free))
        ear_.set_open(is_hands_free);
    if (now != std::exchange(lit_, now))
        events_.tell("microphone", {{"listening", now > Heed::wake},
                                    {"mode", heed_names.at(static_cast<std::size_t>(now))}});
}

void Hearing::take(const Began& began) {
    is_keyed_ = began.is_keyed;
    Utterance& utterance = utterances_[began.utterance] = {heed()};
    show_light();
    if (began.is_keyed) {
        utterance.has_interrupted = true;
        lines_.interrupt();
    }
}

void Hearing::take(Transcribed transcribed) {
    const std::uint64_t number = transcribed.utterance;
    const auto found = utterances_.find(number);
    if (found == utterances_.end())
        return;
    found->second.latest = std::move(transcribed);
    found->second.lacks_name = found->second.heed == Heed::wake && !keep_calls(found->second);
    if (found->second.ended)
        settle(number);
    else
        show_partial(number, found->second);
}

void Hearing::take(const Ended& ended) {
    is_keyed_ = false;
    utterances_.at(ended.utterance).ended = ended;
    show_light();
    settle(ended.utterance);
}

/// "They, Bravo" is often just ahead of "Hey Bravo". False if no likely reading calls anyone.
bool Hearing::keep_calls(Utterance& utterance) const {
    constexpr double near_enough = 1.5;
    std::vector<Reading>& readings = utterance.latest.readings;
    std::vector<Reading> calls;
    for (const Reading& reading : readings)
        if (reading.score > readings.front().score - near_enough &&
            !route(reading.text, utterance)["called"].is_null())
            calls.push_back(reading);
    if (calls.empty())
        return false;
    readings = std::move(calls);
    return true;
}

/// Until a name is called, nobody is told what is said in the room.
void Hearing::show_partial(std::uint64_t number, Utterance& utterance) {
    const std::vector<Reading>& readings = utterance.latest.readings;
    if (readings.empty() || readings.front().confidence < least_confidence)
        return;
    const std::string& text = readings.front().text;
    if (text.empty() || text == utterance.shown || utterance.heed == Heed::off || utterance.lacks_name ||
        (utterance.heed != Heed::key && lines_.may_be_echo(text, utterance.began)))
        return;
    if (!std::exchange(utterance.has_interrupted, true))
        lines_.interrupt();
    events_.tell("partial", {{"utterance", number}, {"text", utterance.shown = text}});
}

void Hearing::settle(std::uint64_t number) {
    const Utterance& waiting = utterances_.at(number);
    const Ended ended = *waiting.ended;
    if (ended.ending == Ending::spoken && ended.error.empty() && waiting.latest.take != ended.take)
        return;
    const Utterance utterance = std::move(utterances_.extract(number).mapped());
    Json heard{{"utterance", number},
               {"mode", heed_names.at(static_cast<std::size_t>(utterance.heed))},
               {"status", "heard"},
               {"text", ""},
               {"clipped", ended.is_clipped},
               {"ms",
                {{"silence", milliseconds_between(ended.last_speech, ended.at)},
                 {"recognising", milliseconds_since(ended.at)},
                 {"model", utterance.latest.took_ms}}}};
    auto fault = fault_in(ended, utterance.latest);
    if (utterance.is_stale || utterance.heed == Heed::off)
        fault = fault_in({.ending = Ending::abandoned}, {});
    else if (!fault && utterance.heed != Heed::key &&
             lines_.is_echo(utterance.latest.readings.front().text, utterance.began))
        fault = {{"echo", "the microphone picked up the game's own speech; use headphones, or the key"}};
    else if (!fault && utterance.lacks_name)
        fault = {{"abandoned", "nobody near was called by name after all"}};
    if (!fault)
        return act_on(utterance, std::move(heard));
    heard.update({{"status", (*fault)[0]}, {"message", (*fault)[1]}});
    // With no key, every clatter in the room would be reported.
    if (utterance.heed == Heed::key || !utterance.shown.empty() || (*fault)[0] == "failed" ||
        (utterance.heed > Heed::wake && ((*fault)[0] == "too_long" || (*fault)[0] == "echo")))
        events_.tell("heard", heard);
}

void Hearing::act_on(const Utterance& utterance, Json heard) {
    constexpr double attentive_s = 5;
    const Timer::time_point began = Timer::now();
    const std::string text = best_reading(utterance.latest.readings);
    heard.update({{"text", text},
                  {"confidence", std::round(utterance.latest.readings.front().confidence * 100) / 100}});
    if (!acts_)
        return events_.tell("heard", heard);

    const Json routing = route(text, utterance);
    called_until_ = {};
    if (!utterance.has_interrupted)
        lines_.interrupt();
    for (const char* key : {"to", "hearer", "because"})
        heard[key] = routing[key];
    if (routing.contains("speaker")) {
        Json aloud{{"command", "overhear"}, {"speaker", routing["speaker"]["id"]}, {"text", text}};
        if (!routing["hearer"].is_null())
            aloud["hearer"] = routing["hearer"]["id"];
        heard["overheard_by"] = link_.command(aloud)["overheard_by"];
    }
    heard["ms"]["routing"] = milliseconds_since(began);
    events_.tell("heard", heard);
    if (routing.value("goes_on", false)) {
        called_ = routing["called"];
        called_until_ = after_seconds(attentive_s);
    }
    if (routing["to"] != "nobody")
        answers_.give(routing, addressing_.value("gaze", Json()),
                      {heard["utterance"], utterance.ended->last_speech});
    look_round();
}

std::string Hearing::best_reading(const std::vector<Reading>& readings) const {
    Json command{{"command", "choose_reading"}};
    if (!expected_["speaker"].is_null())
        command["speaker"] = expected_["speaker"]["id"];
    for (const Reading& reading : readings)
        if (!reading.text.empty())
            command["readings"].push_back({{"text", reading.text}, {"score", reading.score}});
    return link_.command(command)["text"];
}

Json Hearing::route(const std::string& text, const Utterance& utterance) const {
    Json command = addressing_;
    command.update(
        {{"command", "route_speech"}, {"text", text}, {"needs_name", utterance.heed == Heed::wake}});
    if (utterance.began < called_until_)
        command["follows"] = called_;
    try {
        return link_.command(command);
    } catch (const Fault& fault) {
        return {{"to", "nobody"},
                {"hearer", nullptr},
                {"called", nullptr},
                {"because", fmt::format("whoever `listen` named may have gone: {}", fault.what())}};
    }
}

void Hearing::forget() {
    for (auto& [number, utterance] : utterances_)
        utterance.is_stale = true;
    called_until_ = {};
}

Json Hearing::report() const {
    Json report{{"listening", lit_ > Heed::wake},
                {"mode", heed_names.at(static_cast<std::size_t>(lit_))},
                {"wake", wakes_},
                {"proximity", heeds_proximity_},
                {"open", is_open_},
                {"act", acts_}};
    report.update(addressing_);
    return report;
}

} // namespace kith::speech
