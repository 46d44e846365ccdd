/// The `speech` scene: orders are spoken in real time to a world that steps at 60 Hz, and the same clips are
/// given to whisper.cpp as its own program would transcribe them. All times are by the wall clock.
#include "../scene.hpp"
#include "pulled.hpp"
#include "speech/engine.hpp"

#include <fmt/core.h>
#include <kith/import.h>
#include <kith/voice.hpp>

#include <map>
#include <thread>

namespace kith::bench {
namespace {

using speech::heard_rate;
using speech::Samples;
using Times = std::map<std::string, std::vector<double>>;

constexpr std::array orders{"Alpha, form a wedge.",
                            "Hold fire.",
                            "Bravo, move to the rally point.",
                            "Everyone, spread out.",
                            "Charlie, watch the gate.",
                            "Alpha, fall in.",
                            "Bravo, form a column, then follow me.",
                            "Go quiet.",
                            "Charlie, fall back to the extraction point.",
                            "All teams, hold position."};
constexpr std::size_t frame = heard_rate / KITH_TICKS_PER_SECOND;
constexpr std::size_t lead = heard_rate / 3;

Json hearing_model() {
    return {{"file", model_file("whisper-base/model.bin", "KITH_BENCH_WHISPER")}};
}

class Mission {
public:
    Mission() {
        kith_world_def def = kith_default_world_def();
        def.pack = "breach";
        def.packs_folder = KITH_PACKS_DIR;
        def.importer = kith_file_importer();
        world_ = World::create(def).or_throw();

        Json settings{{"hearing", hearing_model()}, {"rate", heard_rate}};
        for (const char* name : {"john", "kristin"})
            settings["voices"].push_back(
                {{"file",
                  model_file(fmt::format("piper-{0}/en/en_US/{0}/medium/en_US-{0}-medium.onnx", name))}});
        const std::string text = settings.dump();
        kith_voice_def how = kith_default_voice_def();
        how.settings = text.c_str();
        how.plugins_folder = KITH_PLUGINS_DIR;
        how.user = this;
        how.on_event = [](const char* json, void* self) {
            static_cast<Mission*>(self)->take(Json::parse(json));
        };
        how.on_clip = [](const kith_clip* clip, void* self) {
            Samples& said = static_cast<Mission*>(self)->said_;
            said.insert(said.end(), clip->samples, clip->samples + clip->sample_count);
        };
        voice_ = Voice::attach(world_, how).or_throw();
        voice_.serve(patience_s).or_throw();
    }

    void send(const Json& command) { world_.command(command.dump()).or_throw(); }

    /// It ends with its last audible sample.
    Samples record(const char* text, const char* speaker) {
        constexpr float audible = 0.01F;
        said_.assign(lead, 0);
        send({{"command", "speak"}, {"person", speaker}, {"text", text}});
        voice_.serve(patience_s).or_throw();
        while (said_.size() > lead && std::abs(said_.back()) < audible)
            said_.pop_back();
        return said_;
    }

    /// With the key, it is let go as the speech ends. The squad has a second and a half to answer.
    void say(const Samples& clip, bool has_key, Times& times) {
        send({{"command", "hush"}});
        send({{"command", "listen"}, {"open", !has_key}});
        times_ = &times;
        voice_.set_talk_key(has_key).or_throw();
        Samples stream = clip;
        stream.insert(stream.begin(), frame - clip.size() % frame, 0);
        const std::size_t spoken = stream.size();
        stream.resize(spoken + 90 * frame);
        const Timer::time_point began = Timer::now();
        for (std::size_t sent = frame; sent <= stream.size(); sent += frame) {
            std::this_thread::sleep_until(began + std::chrono::microseconds(sent * 1'000'000 / heard_rate));
            voice_.push_audio({&stream[sent - frame], frame, heard_rate, 1, KITH_SAMPLES_FLOAT}).or_throw();
            if (sent == spoken) {
                ended_ = Timer::now();
                voice_.set_talk_key(false).or_throw();
            }
            world_.step().or_throw();
        }
        voice_.serve(patience_s).or_throw();
        times_ = nullptr;
    }

private:
    static constexpr double patience_s = 120;

    void take(const Json& event) {
        if (times_ == nullptr || !event.contains("ms"))
            return;
        Times& times = *times_;
        const double since_ms = milliseconds_since(ended_);
        const Json& ms = event["ms"];
        if (event["event"] == "heard" && ms.contains("routing")) {
            // The detector's end of speech is later than the true one.
            times["silence"].push_back(since_ms - ms["recognising"].get<double>() -
                                       ms["routing"].get<double>());
            for (const char* stage : {"recognising", "routing"})
                times[stage].push_back(ms[stage]);
        } else if (event["event"] == "answered" && event.contains("receipt") &&
                   !event["receipt"]["steps"].empty()) {
            times["answering"].push_back(ms["answering"]);
            times["accepted"].push_back(since_ms);
        } else if (event["event"] == "clip") {
            times["speaking"].push_back(ms["speaking"]);
            times["first_sample"].push_back(since_ms);
        }
    }

    Samples said_;
    Times* times_ = nullptr;
    Timer::time_point ended_;
    World world_;
    Voice voice_;
};

/// `peer` has no closing silence in it, so it is given the same as Kith's.
void add_figures(Report& report, const std::string& mode, Times& times, const std::vector<double>& peer) {
    if (times["accepted"].empty() || times["first_sample"].empty())
        throw std::runtime_error("no order was accepted and answered; run 'kith doctor'");
    report.figures.push_back({mode + "_orders_accepted", times["accepted"].size()});
    for (const std::string stage :
         {"silence", "recognising", "routing", "answering", "accepted", "speaking", "first_sample"})
        for (const int percent : {50, 95}) {
            Figure& figure =
                report.figures.emplace_back(Figure{fmt::format("{}_{}_p{}_ms", mode, stage, percent),
                                                   percentile(times[stage], percent / 100.0)});
            if (stage == "accepted")
                figure.peer = percentile(peer, percent / 100.0) + percentile(times["silence"], 0.5);
        }
}

} // namespace

Report speech_scene() {
    Mission mission;
    std::vector<Samples> clips;
    for (const char* speaker : {"Commander", "Hostage"})
        for (const char* order : orders)
            clips.push_back(mission.record(order, speaker));

    Json settings = hearing_model();
    const unsigned usual_threads = std::clamp(std::thread::hardware_concurrency(), 1U, 4U);
    settings.update({{"backend", "whisper"}, {"threads", usual_threads}});
    speech::Engine peer(KITH_PLUGINS_DIR, settings, [] { return false; });
    const Json by_default{{"by_default", true}};
    peer.ask(by_default, clips.front());

    Times keyed;
    Times hands_free;
    std::vector<double> peer_ms;
    for (const Samples& clip : clips) {
        mission.say(clip, true, keyed);
        mission.say(clip, false, hands_free);
        const Timer::time_point began = Timer::now();
        peer.ask(by_default, clip);
        peer_ms.push_back(milliseconds_since(began));
    }
    Report report{
        "whisper.cpp",
        0,
        {{"clips", clips.size(), clips.size()},
         {"threads", std::max(std::min(std::thread::hardware_concurrency() / 2, 4U), 1U), usual_threads}}};
    add_figures(report, "key", keyed, peer_ms);
    add_figures(report, "hands_free", hands_free, peer_ms);
    report.ratio = percentile(peer_ms, 0.5) / percentile(keyed["accepted"], 0.5);
    return report;
}

} // namespace kith::bench
