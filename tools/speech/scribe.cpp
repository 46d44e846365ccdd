#include "speech/scribe.hpp"

#include <cmath>

namespace kith::speech {
namespace {

/// So that a faint microphone sounds like any other.
void bring_to_level(Samples& audio) {
    constexpr float usual_peak = 0.5F;
    constexpr float most_gain = 30;
    float peak = usual_peak / most_gain;
    for (const float sample : audio)
        peak = std::max(peak, std::abs(sample));
    for (float& sample : audio)
        sample *= usual_peak / peak;
}

/// "No. No. No." is a stutter of Whisper's, and would mean no more if it were not.
std::string_view said_once(std::string_view words) {
    const std::size_t stop = words.find_first_of(".!?");
    const std::string_view first = words.substr(0, stop == std::string_view::npos ? stop : stop + 1);
    for (std::size_t at = first.size() + 1; at < words.size(); at += first.size() + 1)
        if (words.substr(at, first.size()) != first)
            return words;
    return first;
}

} // namespace

Scribe::Scribe(const Settings& settings, Noticeboard& board)
    : settings_(settings), board_(board), thread_([this] { run(); }) {}

Scribe::~Scribe() {
    takes_.close();
    thread_.join();
}

bool Scribe::transcribe(Take take) {
    constexpr std::size_t most_waiting = 16;
    bool has_room = false;
    takes_.change([&](std::deque<Take>& takes) {
        std::erase_if(takes, [&](const Take& earlier) { return earlier.utterance == take.utterance; });
        // In this order, since the thread may be moving on.
        if (const std::uint64_t current = take_; take.may_be_all && reading_ == take.utterance)
            superseded_ = current;
        has_room = takes.size() < most_waiting;
        if (has_room)
            takes.push_back(std::move(take));
    });
    return has_room;
}

void Scribe::expect(Json job) {
    const std::scoped_lock lock(mutex_);
    expected_ = std::move(job);
}

void Scribe::run() {
    std::optional<Engine> engine;
    if (!settings_.hearing.is_null()) {
        engine.emplace(settings_.plugins_folder, settings_.hearing,
                       [this] { return takes_.is_closed() || (take_ != 0 && take_ == superseded_); });
        board_.post(Opened{"hearing", engine->about()});
    }
    while (!takes_.is_closed())
        if (std::optional<Take> take = takes_.next(); take && engine) {
            reading_ = take->utterance;
            take_ = take->number;
            if (Transcribed read_out = read(*engine, std::move(*take)); take_ != superseded_)
                board_.post(std::move(read_out));
        }
}

Transcribed Scribe::read(Engine& engine, Take take) {
    const Timer::time_point began = Timer::now();
    Transcribed transcribed{take.utterance, take.number};
    std::unique_lock lock(mutex_);
    const Json job = expected_;
    lock.unlock();
    bring_to_level(take.audio);
    try {
        for (const Json answer = engine.ask(job, take.audio); const Json& reading : answer.at("readings"))
            transcribed.readings.push_back({words_in(reading.at("text").get<std::string>()),
                                            reading.value("confidence", 1.0), reading.value("score", 0.0)});
    } catch (const std::exception& fault) {
        transcribed.error = fault.what();
    }
    transcribed.took_ms = milliseconds_since(began);
    return transcribed;
}

std::string words_in(std::string_view transcript) {
    constexpr std::string_view openers = "[(*<";
    constexpr std::string_view closers = "])*>";
    if (transcript.find("♪") != std::string_view::npos)
        return {};
    std::string words;
    for (std::size_t at = 0; at < transcript.size(); ++at) {
        const char letter = transcript[at];
        if (const std::size_t kind = openers.find(letter); kind != std::string_view::npos)
            at = std::min(transcript.find(closers[kind], at + 1), transcript.size());
        else if (letter != '"' &&
                 (words.empty() ? std::string_view(" -.,>").find(letter) == std::string_view::npos
                                : letter != ' ' || !words.ends_with(' ')))
            words += letter;
    }
    words.erase(words.find_last_not_of(' ') + 1);
    const auto is_letter = [](unsigned char letter) { return std::isalnum(letter) != 0; };
    return std::string(std::ranges::any_of(words, is_letter) ? said_once(words) : "");
}

} // namespace kith::speech
