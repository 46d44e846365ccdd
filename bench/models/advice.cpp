/// The `advice` scene: a model's choices as Kith asks for them, against one at a time as JSON with no cache;
/// and the step with the model at work on another core.
#include "../scene.hpp"
#include "beside/plugin.hpp"
#include "beside/world_link.hpp"
#include "pulled.hpp"

#include <fmt/core.h>
#include <kith/models.hpp>

#include <thread>

namespace kith::bench {
namespace {

constexpr std::size_t people = 8;
constexpr std::size_t rounds = 6;

double seconds_since(Timer::time_point start) {
    return std::chrono::duration<double>(Timer::now() - start).count();
}

struct Town {
    explicit Town(const char* pack) {
        kith_world_def def = kith_default_world_def();
        def.pack = pack;
        def.packs_folder = KITH_PACKS_DIR;
        world = World::create(def).or_throw();
    }

    Json ask(const std::string& path) const { return Json::parse(world.query(path).or_throw()); }
    Json send(const Json& command) { return Json::parse(world.command(command.dump()).or_throw()); }
    void run_to(const char* time) {
        world
            .step(ask(fmt::format("clock/1/{}", time))["tick"].get<std::int64_t>() -
                  ask("clock")["tick"].get<std::int64_t>())
            .or_throw();
    }

    World world;
};

/// What each of eight people is asked in turn as a day in `town` goes by, with whatever has changed
/// meanwhile.
std::vector<std::vector<Json>> gather_prompts() {
    Town town("town");
    town.run_to("9:00");
    town.send({{"command", "advise"}, {"on", true}});
    std::vector<std::vector<Json>> prompts(3 * people);
    for (std::size_t person = 0; person < prompts.size(); ++person)
        town.send({{"command", "pin_tier"}, {"person", person}, {"tier", 1}});
    constexpr int day_s = 8640;
    for (std::int64_t second = 0, next = 0; second < day_s; ++second, town.world.step(60).or_throw())
        for (const Json open = town.ask("prompts")["open"]; const Json& asked : open)
            if (asked["kind"] == "action" && asked["number"] >= next) {
                next = asked["number"].get<std::int64_t>() + 1;
                prompts.at(asked["person"]["id"])
                    .push_back(town.ask(fmt::format("prompts/request/{}/256", next - 1)));
            }
    std::erase_if(prompts, [](const std::vector<Json>& own) { return own.size() < rounds; });
    if (prompts.size() < people)
        throw std::runtime_error("too few people had choices to make");
    return prompts;
}

/// The plug-in, on this thread.
class Engine {
public:
    Engine() {
        const Json settings{{"file", model_file("smollm2-360m/model.gguf", "KITH_BENCH_MODEL")},
                            {"sequences", 13},
                            {"longest", 960},
                            {"cache_mb", 1024}};
        engine_ = backend_.open(settings.dump().c_str(), &host_);
        if (engine_ == nullptr)
            throw std::runtime_error(error_);
    }
    ~Engine() { backend_.close(engine_); }
    Engine(const Engine&) = delete;

    double seconds_to_answer(const std::vector<Json>& jobs) {
        return seconds_for([&] {
            for (const Json& job : jobs)
                backend_.begin(engine_, ++begun_, job.dump().c_str());
            while (done_ < begun_ && error_.empty())
                backend_.work(engine_);
            if (!error_.empty())
                throw std::runtime_error(error_);
        });
    }

    double tokens_read = 0;

private:
    const kith_backend& backend_ = load_plugin(KITH_PLUGINS_DIR, "llama");
    kith_backend_host host_{this,
                            [](void* user, std::uint64_t, const char* json) {
                                Engine& self = *static_cast<Engine*>(user);
                                const Json news = Json::parse(json);
                                self.done_ += news.contains("done");
                                self.error_ += news.value("error", "");
                                self.tokens_read +=
                                    news.value("prompt_tokens", 0) - news.value("cached_tokens", 0);
                            },
                            [](void*, bool) { return true; }};
    kith_engine* engine_ = nullptr;
    std::uint64_t begun_ = 0;
    std::uint64_t done_ = 0;
    std::string error_;
};

/// The first round finds the cache empty, and is reported apart.
double compare_choices(std::vector<Figure>& figures) {
    const std::vector<std::vector<Json>> prompts = gather_prompts();
    Engine own;
    Engine plain;
    std::vector<double> own_s;
    std::vector<double> plain_s(rounds);
    for (std::size_t round = 0; round < rounds; ++round) {
        if (round == 1)
            own.tokens_read = plain.tokens_read = 0;
        std::vector<Json> together;
        for (std::size_t person = 0; person < people; ++person) {
            const Json& prompt = prompts[person][round];
            together.push_back({{"messages", prompt["messages"]},
                                {"opening", prompt["opening"]},
                                {"options", prompt["options"]},
                                {"owner", std::to_string(person)}});
            Json field{{"name", "choice"}};
            for (const Json& option : prompt["options"])
                field["options"].push_back(option.get<std::string>().substr(1));
            const Json alone{
                {"messages", prompt["messages"]}, {"fields", Json::array({field})}, {"cached", false}};
            plain_s[round] += plain.seconds_to_answer(std::vector<Json>(1, alone));
        }
        own_s.push_back(own.seconds_to_answer(together));
    }
    const double own_rate = people / mean(std::span(own_s).subspan(1));
    const double plain_rate = people / mean(std::span(plain_s).subspan(1));
    constexpr double counted = people * (rounds - 1);
    figures.push_back({"choices_per_s", own_rate, plain_rate});
    figures.push_back({"first_round_choices_per_s", people / own_s[0], people / plain_s[0]});
    figures.push_back({"tokens_read_a_choice", own.tokens_read / counted, plain.tokens_read / counted});
    return own_rate / plain_rate;
}

/// A player who goes from one person to the next. With a model, they speak again as soon as they are
/// answered.
class Chatter {
public:
    Chatter(Town& town, bool has_model) : town_(town), has_model_(has_model) {
        if (!has_model)
            return;
        const std::string settings =
            Json{{"threads", 1},
                 {"large", {{"file", model_file("smollm2-360m/model.gguf", "KITH_BENCH_MODEL")}}}}
                .dump();
        kith_models_def def = kith_default_models_def();
        def.settings = settings.c_str();
        def.plugins_folder = KITH_PLUGINS_DIR;
        models_ = Models::attach(town.world, def).or_throw();
        models_.serve(600).or_throw();
    }

    void keep_talking(int frame) {
        constexpr std::array lines{"Hello!", "Any news?", "What do you do?", "How are you?"};
        constexpr int frames_a_line = 180;
        if (has_model_ && said_ > 0) {
            const Json line = town_.ask("models/lines/" + line_.dump());
            if (!line["done"])
                return;
            first_word_ms.push_back(line["first_word_ms"]);
        } else if (frame % frames_a_line != 0) {
            return;
        }
        const std::size_t hearer = said_ / 2;
        town_.send({{"command", "move_person"},
                    {"person", "Pat"},
                    {"position", town_.ask(fmt::format("people/{}", hearer))["position"]}});
        line_ = town_.send({{"command", has_model_ ? "converse" : "say"},
                            {"speaker", "Pat"},
                            {"hearer", hearer},
                            {"text", lines[said_++ % lines.size()]}})["line"];
    }

    std::vector<double> first_word_ms;

private:
    Town& town_;
    bool has_model_;
    Models models_;
    std::size_t said_ = 0;
    Json line_;
};

/// By the clock on the wall, at 60 frames a second. Stretches with the model at work alternate with stretches
/// in which there is none.
double compare_steps(Town& town, const std::string& name, std::vector<Figure>& figures) {
    constexpr int stretches = 8;
    constexpr int frames = 600;
    town.send({{"command", "join"}, {"name", "Pat"}, {"position", town.ask("people/0")["position"]}});
    std::array<std::vector<double>, 2> step_ms;
    std::vector<double> first_word_ms;
    std::vector<double> busy;
    for (int stretch = 0; stretch < stretches; ++stretch) {
        const bool has_model = stretch % 2 == 1;
        Chatter chatter(town, has_model);
        const auto began = Timer::now();
        const double others_s = static_cast<double>(std::clock()) / CLOCKS_PER_SEC - thread_seconds();
        for (int frame = 0; frame < frames; ++frame) {
            std::this_thread::sleep_until(began + std::chrono::microseconds(1'000'000 / 60) * frame);
            chatter.keep_talking(frame);
            const auto start = Timer::now();
            town.world.step(1).or_throw();
            step_ms[stretch % 2].push_back(1000 * seconds_since(start));
        }
        if (!has_model)
            continue;
        busy.push_back((static_cast<double>(std::clock()) / CLOCKS_PER_SEC - thread_seconds() - others_s) /
                       seconds_since(began));
        first_word_ms.insert(first_word_ms.end(), chatter.first_word_ms.begin(), chatter.first_word_ms.end());
    }
    figures.push_back({name + "_step_p99_ms", percentile(step_ms[1], 0.99)});
    figures.push_back({name + "_idle_step_p99_ms", percentile(step_ms[0], 0.99)});
    figures.push_back({name + "_model_cores", mean(busy)});
    if (!first_word_ms.empty())
        figures.push_back({name + "_first_word_ms", percentile(first_word_ms, 0.5)});
    return percentile(step_ms[0], 0.99) / percentile(step_ms[1], 0.99);
}

} // namespace

/// Its ratio is that of the world that the model slows more.
Report beside_scene() {
    Report report{"no model"};
    Town town("town");
    town.run_to("9:30");
    report.ratio = compare_steps(town, "town", report.figures);

    // As in the `frame` scene.
    Town city(KITH_BENCH_DIR "/rush");
    city.run_to("8:27");
    for (int cell = 0; cell < 9; ++cell)
        if (constexpr int apart_m = 220; cell != 4)
            city.send({{"command", "observe"},
                       {"name", std::to_string(cell)},
                       {"position", {(cell % 3 - 1) * apart_m, 0, (cell / 3 - 1) * apart_m}}});
    city.world.step(600).or_throw();
    report.ratio = std::min(report.ratio, compare_steps(city, "city", report.figures));
    return report;
}

Report advice_scene() {
    Report report{"one at a time"};
    report.ratio = compare_choices(report.figures);
    std::ranges::move(beside_scene().figures, std::back_inserter(report.figures));
    return report;
}

} // namespace kith::bench
