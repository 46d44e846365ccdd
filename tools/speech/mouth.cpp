#include "speech/mouth.hpp"

#include "speech/samples.hpp"
#include "speech/tone.hpp"
#include "speech/visemes.hpp"

#include <cmath>

namespace kith::speech {
namespace {

/// Cuts the silence from both ends, so that the first sample is heard and pauses are the speaker's own. Gives
/// how many were cut from the front.
std::size_t trim(Samples& samples, int rate) {
    constexpr float faint = 0.02F;
    const std::ptrdiff_t lead = rate / 40;
    const std::ptrdiff_t fade = rate / 200;
    float peak = 0;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    const auto is_heard = [&](float sample) { return std::abs(sample) > faint * peak; };
    const std::ptrdiff_t tail = std::find_if(samples.rbegin(), samples.rend(), is_heard) - samples.rbegin();
    samples.resize(samples.size() - std::max<std::ptrdiff_t>(tail - 2 * lead, 0));
    const std::ptrdiff_t cut =
        std::max<std::ptrdiff_t>(std::ranges::find_if(samples, is_heard) - samples.begin() - lead, 0);
    samples.erase(samples.begin(), samples.begin() + cut);
    for (std::ptrdiff_t i = 0; i < std::min(fade, std::ssize(samples)); ++i)
        for (float* sample : {&samples[i], &samples.rbegin()[i]})
            *sample *= static_cast<float>(i) / static_cast<float>(fade);
    return cut;
}

} // namespace

Mouth::Mouth(const Settings& settings, Noticeboard& board)
    : settings_(settings), board_(board), thread_([this] { run(); }) {}

Mouth::~Mouth() {
    pieces_.close();
    thread_.join();
}

void Mouth::say(Piece piece) {
    pieces_.change([&](std::deque<Piece>& pieces) {
        const auto place = piece.line == 0 ? pieces.end() : std::ranges::find(pieces, 0U, &Piece::line);
        pieces.insert(place, std::move(piece));
    });
}

void Mouth::hush() {
    pieces_.change([](std::deque<Piece>& pieces) {
        std::erase_if(pieces, [](const Piece& one) { return one.line != 0; });
    });
}

void Mouth::run() {
    constexpr std::size_t most_ready = 1024;
    while (!pieces_.is_closed()) {
        const std::optional<Piece> piece = pieces_.next();
        try {
            if (piece && piece->line != 0)
                board_.post(perform(*piece));
            else if (piece && engine_of(piece->voice).is_ready() && !piece->text.empty() &&
                     ready_.size() < most_ready)
                ready_[{piece->voice, piece->text}] = render(*piece, 1);
        } catch (const std::exception& fault) {
            board_.post(Rendered{.line = piece->line, .text = piece->text, .error = fault.what()});
        }
    }
}

Engine& Mouth::engine_of(std::size_t voice) {
    const VoiceSpec& spec = settings_.voices[voice];
    const auto [found, is_new] = engines_.try_emplace(voice, settings_.plugins_folder, spec.engine,
                                                      [this] { return pieces_.is_closed(); });
    if (is_new)
        board_.post(Opened{spec.name, found->second.about()});
    return found->second;
}

Mouth::Raw Mouth::render(const Piece& piece, float pace) {
    Engine& engine = engine_of(piece.voice);
    Json phonemes =
        engine.ask({{"text", piece.text}, {"pace", pace}, {"pronunciations", piece.pronunciations}})
            .value("phonemes", Json::array());
    Raw raw{engine.take_audio()};
    raw.phonemes = std::move(phonemes);
    const auto cut = static_cast<double>(trim(raw.samples, engine.about().at("rate")));
    for (Json& phoneme : raw.phonemes)
        phoneme.at(1) =
            std::clamp(phoneme.at(1).get<double>() - cut, 0.0, static_cast<double>(raw.samples.size()));
    return raw;
}

/// Raising the pitch quickens the speech, so it is rendered as much slower. An opening that is ready keeps
/// the pace that it has.
Rendered Mouth::perform(const Piece& piece) {
    constexpr float of_a_whisper = 0.5F;
    constexpr float of_a_comma = 0.4F;
    const Manner& manner = piece.manner;
    const auto ready = ready_.find({piece.voice, piece.text});
    Rendered rendered{piece.line, piece.text, settings_.voices[piece.voice].name};
    rendered.was_ready = ready != ready_.end();
    const Raw raw = rendered.was_ready ? ready->second : render(piece, manner.pace / manner.pitch);
    const int rate = engine_of(piece.voice).about().at("rate");
    Samples samples = bent(raw.samples, rate, manner.pitch, manner.tremor);
    if (manner.is_whispered)
        samples = whispered(samples, rate);
    rendered.samples = Resampler(rate, settings_.rate).convert(samples, true);
    set_loudness(rendered.samples, manner.volume * (manner.is_whispered ? of_a_whisper : 1));

    const float ends_s = static_cast<float>(rendered.samples.size()) / static_cast<float>(settings_.rate);
    rendered.shapes = shapes_of(raw.phonemes, rate * manner.pitch);
    std::erase_if(rendered.shapes, [&](const kith_mouth_shape& shape) { return shape.begins_s >= ends_s; });
    if (rendered.shapes.empty() || rendered.shapes.back().viseme != KITH_VISEME_SILENT)
        rendered.shapes.push_back({ends_s, KITH_VISEME_SILENT});
    const float pause_s = manner.pause_s * (piece.text.ends_with(',') ? of_a_comma : 1);
    rendered.samples.resize(rendered.samples.size() +
                            std::lround(pause_s * static_cast<float>(settings_.rate)));
    return rendered;
}

} // namespace kith::speech
