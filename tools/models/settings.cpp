#include "models/settings.hpp"

#include "beside/keys.hpp"

#include <fmt/format.h>

#include <cmath>
#include <filesystem>
#include <thread>

namespace kith::models {
namespace {

constexpr std::array styles{Style{"immersion", {256, 704}, 6, 0, 0.4},
                            Style{"story", {384, 1024}, 2, 0.2F, 0.7}};

constexpr const char* setting = "setting";

Fault faulty(std::string_view key, std::string_view wanted) {
    return faulty_key(setting, key, wanted);
}

/// A misspelt cap on spending must not pass unnoticed. Other people's plug-ins check their own.
void check_engine(const std::string& backend, const Json& settings) {
    Keys keys(settings, setting);
    std::string text;
    double number = 0;
    keys.take("backend");
    if (backend != "http")
        keys.text("file", text);
    if (backend == "llama") {
        keys.number("gpu_layers", number, -1, 1000);
        keys.check(
            "adapters",
            [](const Json& list) {
                return list.is_array() && std::all_of(list.begin(), list.end(), [](const Json& one) {
                           return one.contains("file") && one["file"].is_string() &&
                                  one.value("scale", Json(1)).is_number();
                       });
            },
            "a list, each with a 'file' and perhaps a 'scale'");
    } else if (backend == "onnx") {
        keys.text("vocabulary", text);
    } else if (backend == "http") {
        for (const char* key : {"url", "protocol", "model", "key_variable", "account"})
            keys.text(key, text);
        keys.number("timeout", number, 0.001, 3600);
        keys.number("retries", number, 0, 10);
        keys.number("together", number, 1, 64);
        keys.number("cached_replies", number, 0, 1e6);
        keys.number("most_spent", number, 0, 1e9);
        keys.number("most_tokens", number, 0, 1e15);
        keys.check(
            "prices",
            [](const Json& pair) {
                return pair.is_array() && pair.size() == 2 &&
                       std::all_of(pair.begin(), pair.end(),
                                   [](const Json& price) { return price.is_number() && price >= 0; });
            },
            "two numbers: those of a million tokens in, and out");
        keys.check(
            "extra", [](const Json& fields) { return fields.is_object(); }, "an object");
        if (settings.contains("most_spent") && !settings.contains("prices"))
            throw faulty("most_spent", "'prices' as well, or nothing can be counted against it");
    } else {
        return;
    }
    keys.refuse_others();
}

void add_engine(Settings& settings, Role role, Json given) {
    const char* name = role_names[static_cast<std::size_t>(role)];
    if (!given.is_object())
        throw faulty(name, "an object with a 'file' or a 'url'");
    for (auto key = given.begin(); key != given.end();)
        key = key->is_null() ? given.erase(key) : std::next(key);
    std::string backend = given.contains("url") ? "http" : role == Role::embedding ? "onnx" : "llama";
    Keys(given, setting).text("backend", backend);
    check_engine(backend, given);
    auto engine = std::ranges::find_if(settings.engines, [&](const EngineSpec& other) {
        return other.backend == backend && other.settings == given;
    });
    if (engine == settings.engines.end())
        engine = settings.engines.insert(engine, {backend, given});
    engine->roles.push_back(role);
}

/// The weights come first, the smaller model's before the larger's. What they leave is for cached prompts.
void share_out_memory(Settings& settings) {
    constexpr double working_mb = 128;
    constexpr std::size_t longest_reply = 256;
    double left_mb = settings.memory_mb;
    double shares = 0;
    const auto share_of = [&](const EngineSpec& engine) {
        const double talk = settings.style->cache_for_talk;
        return engine.is_remote() || !engine.fault.empty() || engine.serves(Role::embedding) ? 0
               : engine.serves(Role::large)                                                  ? talk
                                                                                             : 1 - talk;
    };
    for (EngineSpec& engine : settings.engines) {
        std::error_code error;
        const std::uintmax_t bytes = std::filesystem::file_size(engine.settings.value("file", ""), error);
        const double needed_mb = error ? 0 : static_cast<double>(bytes) / (1 << 20) + working_mb;
        if (needed_mb > left_mb)
            engine.fault = fmt::format("it needs {:.0f} MB, and the budget has {:.0f} left; raise 'budget'",
                                       needed_mb, left_mb);
        else
            left_mb -= needed_mb;
        shares += share_of(engine);
    }
    for (EngineSpec& engine : settings.engines)
        engine.settings.update(
            {{"cache_mb", shares > 0 ? left_mb * share_of(engine) / shares : 0},
             {"sequences", engine.roles == std::vector{Role::large} ? 4 : settings.queue + 1},
             {"longest", settings.style->prompt_tokens[1] + longest_reply},
             {"threads", settings.threads},
             {"sliced", settings.is_sliced}});
}

double budget_mb(const Json& budget) {
    for (const int gigabytes : {2, 4, 8})
        if (budget.is_null() || budget == fmt::format("{}gb", gigabytes))
            return gigabytes * 1024;
    if (!budget.is_number() || budget < 1 || budget > 1e7)
        throw faulty("budget", "2gb, 4gb, 8gb, or a number of megabytes");
    return budget;
}

} // namespace

std::size_t Settings::prompt_tokens_for(float importance) const {
    return std::lround(std::lerp(style->prompt_tokens[0], style->prompt_tokens[1], importance));
}

int Settings::threads_for(float importance) const {
    return static_cast<int>(std::ceil(static_cast<float>(threads) * (1 + importance) / 2));
}

Settings read_settings(const kith_models_def& def) {
    const Json given = parse_json(def.settings != nullptr ? def.settings : "");
    check_argument(given.is_object(),
                   R"(the models' settings are not a JSON object; write {"large": {"file": ...}})");
    Keys keys(given, setting);
    Settings settings{def.plugins_folder != nullptr ? def.plugins_folder : "",
                      budget_mb(keys.take("budget"))};
    const double gigabytes = settings.memory_mb / 1024;

    std::string style(styles.front().name);
    keys.text("style", style);
    const auto found = std::ranges::find(styles, style, &Style::name);
    if (found == styles.end())
        throw faulty("style", "immersion or story");
    settings.style = &*found;
    // Half of the machine is left to the game.
    settings.threads = std::clamp(static_cast<int>(std::thread::hardware_concurrency() / 2), 1,
                                  static_cast<int>(std::clamp(gigabytes, 2.0, 8.0)));
    settings.queue = static_cast<std::size_t>(std::clamp(found->queue_per_gb * gigabytes, 2.0, 48.0));
    keys.number("threads", settings.threads, 1, 256);
    keys.number("queue", settings.queue, 1, 63);
    keys.truth("sliced", settings.is_sliced);
    keys.truth("barks", settings.has_barks);
    keys.number("most_choices", settings.most_choices, 0, 1e15);
    keys.number("distill_every", settings.distill_every, 0, 1e9);
    keys.text("vectors", settings.vectors_file);

    std::array<Json, role_names.size()> roles;
    for (std::size_t i = 0; i < roles.size(); ++i)
        roles[i] = keys.take(role_names[i]);
    keys.refuse_others();
    for (const Role role : {Role::embedding, Role::small, Role::large, Role::slow})
        if (const Json& engine = roles[static_cast<std::size_t>(role)]; !engine.is_null())
            add_engine(settings, role, engine);
    share_out_memory(settings);
    return settings;
}

} // namespace kith::models
