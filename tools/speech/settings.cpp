#include "speech/settings.hpp"

#include "beside/keys.hpp"
#include "beside/plugin.hpp"

#include <filesystem>
#include <thread>

namespace kith::speech {
namespace {

constexpr const char* setting = "setting";

/// `more` reads the keys that its role adds. Other people's plug-ins check their own.
template <class More>
Json engine_from(const Json& given, const char* role, const std::string& usual_backend, int threads,
                 const More& more) {
    if (!given.is_object())
        throw faulty_key(setting, role, "an object with a 'file'");
    Keys keys(given, setting);
    std::string backend = usual_backend;
    std::string file;
    keys.text("backend", backend);
    keys.text("file", file);
    more(keys);
    if (backend == usual_backend)
        keys.refuse_others();
    Json engine = given;
    engine.update({{"backend", backend}, {"file", file}, {"threads", threads}});
    return engine;
}

VoiceSpec voice_from(const Json& given, int threads) {
    VoiceSpec voice;
    voice.engine = engine_from(given, "voices", "piper", threads, [&](Keys& keys) {
        int speaker = 0;
        keys.text("name", voice.name);
        keys.text("gender", voice.gender);
        keys.number("speaker", speaker, 0, 1e6);
    });
    if (voice.gender != "female" && voice.gender != "male" && !voice.gender.empty())
        throw faulty_key(setting, "gender", "female or male, or leave it out");
    if (voice.name.empty())
        voice.name = std::filesystem::path(voice.engine["file"].get<std::string>()).stem().string();
    return voice;
}

} // namespace

Settings read_settings(const kith_voice_def& def) {
    constexpr std::size_t most_voices = 64;
    const Json given = parse_json(def.settings != nullptr ? def.settings : "");
    check_argument(given.is_object(),
                   R"(the voice's settings are not a JSON object; write {"hearing": {"file": ...}})");
    Settings settings{def.plugins_folder != nullptr ? def.plugins_folder : ""};
    Keys keys(given, setting);
    // Half of the machine is left to the game.
    int threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency() / 2), 1, 4);
    keys.number("threads", threads, 1, 64);
    keys.number("closing_silence", settings.closing_silence_s, 0.15, 3);
    keys.number("longest", settings.longest_s, 1, 29);
    keys.number("rate", settings.rate, 8000, 96'000);
    keys.truth("partials", settings.has_partials);
    keys.truth("radio", settings.has_radio);

    const auto no_more = [](Keys&) {};
    if (const Json hearing = keys.take("hearing"); !hearing.is_null())
        settings.hearing = engine_from(hearing, "hearing", "whisper", threads, no_more);
    Json detector = keys.take("detector");
    if (detector.is_null())
        detector = {{"file", path_among_plugins(settings.plugins_folder, "silero.onnx")}};
    settings.detector = engine_from(detector, "detector", "silero", 1, no_more);
    const Json voices = keys.take("voices");
    if (!voices.is_null() && (!voices.is_array() || voices.size() > most_voices))
        throw faulty_key(setting, "voices", fmt::format("a list of up to {}", most_voices));
    for (const Json& voice : voices)
        settings.voices.push_back(voice_from(voice, threads));
    keys.refuse_others();
    return settings;
}

} // namespace kith::speech
