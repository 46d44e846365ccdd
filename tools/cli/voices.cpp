#include "cli/voices.hpp"

#include "cli/signals.hpp"
#include "cli/sound_file.hpp"
#include "cli/terminal.hpp"

#include <fmt/core.h>

#include <cmath>

namespace kith::cli {

Voices::Voices(kith_world* world, const Catalogue& catalogue, const Json& settings, bool is_manual) {
    const std::string text = text_of(settings);
    kith_voice_def def = kith_default_voice_def();
    def.settings = text.c_str();
    def.plugins_folder = catalogue.plugins_folder();
    def.is_manual = is_manual;
    def.user = this;
    if (is_manual) {
        def.on_event = [](const char* json, void* self) {
            static_cast<Voices*>(self)->take(Json::parse(json));
        };
        def.on_clip = [](const kith_clip* clip, void* user) {
            Voices& self = *static_cast<Voices*>(user);
            self.rate_ = clip->rate;
            self.speech_.insert(self.speech_.end(), clip->samples, clip->samples + clip->sample_count);
        };
    } else {
        def.log = [](kith_log_level, const char* said, void*) {
            print_error(printable(said) + " (warning)");
        };
    }
    kith_voice* attached = nullptr;
    unwrap(kith_attach_voice(world, &def, &attached));
    voice_ = Voice(attached);
}

void Voices::take(const Json& event) {
    if (event["event"] == "heard")
        heard_ = event;
    for (const char* key : {"receipt", "error"})
        if (event["event"] == "answered" && event.contains(key))
            heard_[key] = event[key];
    if (event["event"] == "unspoken")
        unspoken_ = event["error"];
    if (event["event"] != "clip")
        return;
    const double before_s = static_cast<double>(speech_.size()) / rate_ - event["seconds"].get<double>();
    for (const Json& shape : event["visemes"])
        visemes_.push_back({std::round(1000 * (before_s + shape[0].get<double>())) / 1000 + 0.0, shape[1]});
}

Json Voices::hear(const std::string& file, const std::function<void()>& meanwhile) {
    const Sound sound = read_sound(file);
    heard_ = {{"status", "abandoned"}, {"text", ""}, {"message", "it was stopped"}};
    const kith_audio audio{sound.samples.data(), sound.samples.size(), sound.rate, 1, KITH_SAMPLES_FLOAT};
    unwrap(kith_set_talk_key(voice_.get(), true));
    const Result pushed = voice_.push_audio(audio);
    unwrap(kith_set_talk_key(voice_.get(), false));
    wait(meanwhile);
    if (!pushed)
        throw Failure(std::string(pushed.message()));
    if (heard_.value("clipped", false))
        print_error(printable(file) + ": it is clipped; turn the microphone down (warning)");
    return heard_;
}

void Voices::wait(const std::function<void()>& meanwhile) {
    constexpr double between_looks_s = 0.1;
    while (!unwrap(kith_serve_voice(voice_.get(), between_looks_s)).empty() && !is_asked_to_stop())
        if (meanwhile)
            meanwhile();
}

Json Voices::write_speech(const std::filesystem::path& folder, int number) {
    wait();
    if (!unspoken_.empty())
        throw Failure(std::exchange(unspoken_, {}));
    if (speech_.empty())
        return Json::object();
    std::error_code ignored; // Writing says what is wrong.
    std::filesystem::create_directories(folder, ignored);
    const std::string file = (folder / fmt::format("{}.wav", number)).string();
    write_wav(file, {std::exchange(speech_, {}), rate_});
    return {{"wav", file}, {"visemes", std::exchange(visemes_, Json::array())}};
}

Json speech_settings(const Catalogue& catalogue, const Options& options, bool hears, bool speaks) {
    Json settings = catalogue.speech_for(options.models);
    for (const auto& [key, is_wanted] : {std::pair("hearing", hears), {"voices", speaks}}) {
        if (is_wanted && !settings.contains(key))
            throw Failure(fmt::format("there is no model to {} with; run 'kith models pull voice'",
                                      key == std::string_view("hearing") ? "hear" : "speak"));
        if (!is_wanted)
            settings.erase(key);
    }
    settings.update({{"partials", false}, {"radio", false}});
    if (options.threads > 0)
        settings["threads"] = std::min(options.threads, 64);
    return settings;
}

void LiveVoices::take_up(Session& session) {
    constexpr std::chrono::seconds between_looks(2);
    const auto now = std::chrono::steady_clock::now();
    if (voices_ || options_.models == "off" || now < next_look_)
        return;
    next_look_ = now + between_looks;
    try {
        const Catalogue catalogue(options_);
        if (const Json settings = catalogue.speech_for(options_.models); !settings.empty())
            voices_.emplace(session.world(), catalogue, settings, false);
    } catch (const Failure& failure) {
        next_look_ = std::chrono::steady_clock::time_point::max();
        if (!options_.models.empty())
            print_error(printable(failure.what()) + " (warning)");
    }
}

} // namespace kith::cli
