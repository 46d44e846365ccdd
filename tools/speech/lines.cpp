#include "speech/lines.hpp"

#include "speech/samples.hpp"
#include "speech/visemes.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kith::speech {
namespace {

constexpr std::size_t most_lines = 64;

/// After a full stop, unless that ends a title or an initial. A long sentence is cut at a comma or a space.
std::size_t end_of_sentence(std::string_view text) {
    constexpr std::size_t longest = 200;
    constexpr std::size_t longest_title = 3;
    for (std::size_t at = 1, word = 0; at < std::min(text.size(), longest); ++at) {
        if (text[at] != ' ')
            continue;
        const std::string_view last = text.substr(word, at - word);
        const bool is_title = last.size() <= longest_title + 1 && last.ends_with('.') &&
                              last.find_first_of("aeiouy") == std::string_view::npos;
        if (!is_title && std::string_view(".!?").find(text[at - 1]) != std::string_view::npos)
            return at;
        word = at + 1;
    }
    if (text.size() <= longest)
        return text.size();
    for (const std::string_view gap : {", ", " "})
        if (const std::size_t at = text.rfind(gap, longest); at != std::string_view::npos)
            return at + gap.size();
    return longest;
}

std::vector<std::string> plain_words(std::string_view text) {
    std::vector<std::string> words(1);
    for (const unsigned char letter : text)
        if (std::isalnum(letter) != 0)
            words.back() += static_cast<char>(std::tolower(letter));
        else if (!words.back().empty())
            words.emplace_back();
    std::erase(words, "");
    return words;
}

/// Of the words of `sought`, those that `text` has too. Each of its words counts once.
double share_found(std::string_view sought, std::string_view text) {
    std::vector<std::string> wanted = plain_words(sought);
    std::vector<std::string> words = plain_words(text);
    std::vector<std::string> shared;
    std::ranges::sort(wanted);
    std::ranges::sort(words);
    std::ranges::set_intersection(wanted, words, std::back_inserter(shared));
    return wanted.empty() ? 0 : static_cast<double>(shared.size()) / static_cast<double>(wanted.size());
}

double seconds_until(Timer::time_point when) {
    return std::max(std::chrono::duration<double>(when - Timer::now()).count(), 0.0);
}

} // namespace

Lines::Lines(const Settings& settings, const kith_voice_def& def, WorldLink& link, Events& events,
             Noticeboard& board)
    : settings_(settings), def_(def), link_(link), events_(events), mouth_(settings, board) {}

void Lines::rehearse() {
    Json diction = has_voices() ? link_.query("diction") : Json();
    if (diction == diction_)
        return;
    diction_ = std::move(diction);
    for (std::size_t voice = 0; voice < settings_.voices.size(); ++voice)
        mouth_.say({.voice = voice});
    for (const Json& opening : settings_.has_radio ? diction_["ready"] : Json::array())
        for (std::size_t voice = 0; voice < settings_.voices.size(); ++voice)
            mouth_.say({0, voice, opening, diction_["pronunciations"]});
}

std::size_t Lines::voice_for(const Json& delivery) const {
    std::vector<std::size_t> suited;
    int best = 0;
    for (std::size_t voice = 0; voice < settings_.voices.size(); ++voice) {
        const VoiceSpec& spec = settings_.voices[voice];
        const int fit = failed_.contains(spec.name)                                ? 0
                        : delivery["cast"] == spec.name                            ? 3
                        : spec.gender.empty() || delivery["gender"] == spec.gender ? 2
                                                                                   : 1;
        if (fit > std::exchange(best, std::max(best, fit)))
            suited.clear();
        if (fit == best)
            suited.push_back(voice);
    }
    return suited[delivery["lot"].get<std::size_t>() % suited.size()];
}

std::uint64_t Lines::open(const Json& person, bool is_radio, const Prompt& prompt) {
    if (!has_voices())
        throw Fault(KITH_REFUSED, "there is no voice to speak with; give the setting 'voices'");
    const Json delivery = link_.query(fmt::format("people/{}/voice", path_part(person)));
    if (lines_.size() == most_lines && lines_.begin()->second.unrendered > 0)
        throw Fault(KITH_REFUSED,
                    fmt::format("{} lines are waiting to be spoken; wait, or 'hush' them", most_lines));
    if (lines_.size() == most_lines)
        lines_.erase(lines_.begin());
    Line& line = lines_[++line_count_];
    line.person = delivery["person"];
    line.is_radio = is_radio;
    line.voice = voice_for(delivery);
    line.manner = {delivery["pitch"],  delivery["pace"],  delivery["volume"],
                   delivery["tremor"], delivery["pause"], delivery["whisper"]};
    line.prompt = prompt;
    return line_count_;
}

std::vector<std::string> Lines::pieces_of(std::string_view text, bool is_opening) const {
    std::vector<std::string> pieces;
    const auto cut = [&](std::size_t length) {
        if (length > 0)
            pieces.emplace_back(text.substr(0, length));
        text.remove_prefix(std::min(text.find_first_not_of(' ', length), text.size()));
    };
    cut(0);
    std::size_t ready = 0;
    for (const std::string opening : is_opening ? diction_.at("ready") : Json::array())
        if (text.starts_with(opening + ' '))
            ready = std::max(ready, opening.size());
    for (cut(ready); !text.empty();)
        cut(end_of_sentence(text));
    return pieces;
}

void Lines::add(std::uint64_t number, std::string_view sentences, bool is_all) {
    const auto found = lines_.find(number);
    if (found == lines_.end() || found->second.is_interrupted)
        return;
    Line& line = found->second;
    for (std::string& piece : pieces_of(sentences, line.text.empty())) {
        ++line.unrendered;
        mouth_.say({number, line.voice, std::move(piece), diction_["pronunciations"], line.manner});
    }
    line.text += sentences;
    line.is_whole = is_all;
    tell_if_finished(number, line);
}

void Lines::tell_if_finished(std::uint64_t number, const Line& line) {
    if (line.is_whole && line.unrendered == 0)
        events_.tell("finished", {{"line", number}});
}

Timer::time_point Lines::free_from(const Line& line) const {
    Timer::time_point free = Timer::now();
    for (const auto& [number, other] : lines_)
        if (other.is_radio == line.is_radio && (line.is_radio || other.person == line.person))
            free = std::max(free, other.plays_until);
    return free;
}

void Lines::take(Rendered rendered) {
    if (!rendered.error.empty())
        link_.warn(rendered.error);
    const auto found = lines_.find(rendered.line);
    if (found == lines_.end() || found->second.is_interrupted)
        return;
    Line& line = found->second;
    --line.unrendered;
    Json event{
        {"line", rendered.line}, {"person", line.person}, {"radio", line.is_radio}, {"text", rendered.text}};
    if (rendered.error.empty()) {
        play(line, std::move(rendered), std::move(event));
    } else {
        event["error"] = rendered.error;
        events_.tell("unspoken", event);
    }
    tell_if_finished(found->first, line);
}

void Lines::play(Line& line, Rendered rendered, Json event) {
    constexpr std::size_t most_clips = 32;
    const double seconds = static_cast<double>(rendered.samples.size()) / settings_.rate;
    line.plays_until = after_seconds(seconds_until(free_from(line)) + seconds);
    event.update({{"clip", ++clip_count_},
                  {"voice", rendered.voice},
                  {"seconds", seconds},
                  {"ready", rendered.was_ready},
                  {"whisper", line.manner.is_whispered},
                  {"visemes", Json::array()}});
    for (const auto& [begins_s, viseme] : rendered.shapes)
        event["visemes"].push_back({std::round(begins_s * 1000.0) / 1000, name_of(viseme)});
    if (!std::exchange(line.has_sounded, true) && line.prompt.utterance != 0)
        event.update({{"utterance", line.prompt.utterance},
                      {"ms",
                       {{"speaking", milliseconds_since(line.opened)},
                        {"total", milliseconds_since(line.prompt.last_speech)}}}});
    if (clips_.size() == most_clips)
        clips_.erase(clips_.begin());
    const Samples& samples = clips_[clip_count_] = std::move(rendered.samples);
    const kith_clip clip{rendered.line,         line.person["id"],      line.is_radio,
                         rendered.text.c_str(), samples.data(),         samples.size(),
                         settings_.rate,        rendered.shapes.data(), rendered.shapes.size()};
    if (def_.on_clip != nullptr)
        def_.on_clip(&clip, def_.user);
    events_.tell("clip", event);
}

void Lines::interrupt() {
    mouth_.hush();
    const Timer::time_point now = Timer::now();
    Json cut = Json::array();
    for (auto& [number, line] : lines_) {
        if (std::exchange(line.unrendered, 0) > 0 || line.plays_until > now)
            cut.push_back(number);
        line.is_interrupted = true;
        line.plays_until = std::min(line.plays_until, now);
    }
    if (!cut.empty())
        events_.tell("interrupted", {{"lines", cut}});
}

double Lines::radio_backlog_s() const {
    constexpr double a_piece_s = 1.5;
    double backlog_s = seconds_until(free_from({.is_radio = true}));
    for (const auto& [number, line] : lines_)
        backlog_s += line.is_radio ? a_piece_s * static_cast<double>(line.unrendered) : 0;
    return backlog_s;
}

std::string Lines::played_since(Timer::time_point since) const {
    std::string played;
    for (const auto& [number, line] : lines_)
        if (line.has_sounded && line.plays_until >= since)
            played += line.text + ' ';
    return played;
}

bool Lines::may_be_echo(std::string_view heard, Timer::time_point since) const {
    constexpr double nearly_all = 0.8;
    return share_found(heard, played_since(since)) >= nearly_all;
}

bool Lines::is_echo(std::string_view heard, Timer::time_point since) const {
    constexpr double most = 0.6;
    return may_be_echo(heard, since) &&
           std::ranges::any_of(pieces_of(played_since(since), true),
                               [&](const std::string& piece) { return share_found(piece, heard) >= most; });
}

Json Lines::clip(std::uint64_t number) const {
    const auto found = clips_.find(number);
    if (found == clips_.end())
        throw Fault(KITH_NOT_FOUND, "that is not among the latest clips; 'voice/events/0' names those");
    return {{"rate", settings_.rate}, {"samples", encoded(found->second)}};
}

} // namespace kith::speech
