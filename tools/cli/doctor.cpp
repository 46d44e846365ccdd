/// `kith doctor`.
#include "cli/terminal.hpp"
#include "cli/voices.hpp"

#include <fmt/format.h>
#include <hwy/targets.h>
#include <kith/models.hpp>

#include <thread>

namespace kith::cli {
namespace {

Json examine_plugin(const Catalogue& catalogue, const char* name) {
    constexpr std::array wide{"AVX2", "AVX512", "NEON", "SVE", "VSX", "RISCV_V"};
    try {
        Json found = Json::parse(unwrap(kith_describe_plugin(catalogue.plugins_folder(), name)));
        if (const Json instructions = found.value("instructions", Json()); instructions.is_array())
            found["vectorised"] = std::find_first_of(instructions.begin(), instructions.end(), wide.begin(),
                                                     wide.end()) != instructions.end();
        return found;
    } catch (const Failure& failure) {
        return {{"error", failure.what()}};
    }
}

World empty_world() {
    kith_world_def empty = kith_default_world_def();
    empty.pack = "base";
    empty.population = 0;
    return World::create(empty).or_throw();
}

/// Opens them as a game would, beside a world with nobody in it, and gives what each engine reports.
Json open_engines(const Catalogue& catalogue, const std::string& preset, Json settings) {
    constexpr std::chrono::milliseconds between_looks(20);
    World world = empty_world();
    settings["sliced"] = true; // No time is granted, so they do nothing but open.
    const std::string text = text_of(settings);
    kith_models_def def = kith_default_models_def();
    def.settings = text.c_str();
    def.plugins_folder = catalogue.plugins_folder();
    kith_models* attached = nullptr;
    try {
        unwrap(kith_attach_models(world.get(), &def, &attached));
    } catch (const Failure& failure) {
        throw Failure(printable(preset + ": " + failure.what()));
    }
    const Models models(attached);
    for (;; std::this_thread::sleep_for(between_looks)) {
        unwrap(kith_step(world.get(), 0));
        Json engines = Json::parse(unwrap(kith_query(world.get(), "models")))["engines"];
        if (std::none_of(engines.begin(), engines.end(),
                         [](const Json& engine) { return engine["state"] == "opening"; }))
            return engines;
    }
}

Json examine_models(const Catalogue& catalogue, const std::string& preset) {
    const Json settings = catalogue.settings_for(catalogue.choice_named(preset));
    Json models = Json::object();
    for (const Json& engine : open_engines(catalogue, preset, settings))
        for (const std::string role : engine["roles"]) {
            const auto given = [&](const char* key) { return settings.at(role).value(key, Json()); };
            const bool is_file = given("file").is_string();
            std::error_code ignored;
            models[role] = {
                {"backend", engine["backend"]},
                {"source", is_file                      ? given("file")
                           : given("model").is_string() ? given("model")
                                                        : Json("a server")},
                {"present", !is_file || std::filesystem::exists(given("file").get<std::string>(), ignored)}};
            if (engine.contains("error"))
                models[role]["error"] = engine["error"];
        }
    return models;
}

Json examine_speech(const Catalogue& catalogue, const std::string& preset) {
    World world = empty_world();
    Voices voices(world.get(), catalogue, catalogue.speech_for(preset), true);
    voices.wait();
    return Json::parse(unwrap(kith_query(world.get(), "voice")))["parts"];
}

/// False if any has failed.
bool are_well(const Json& models) {
    return std::none_of(models.begin(), models.end(),
                        [](const Json& model) { return model.contains("error"); });
}

void print_models(const Json& models, const char* source) {
    for (const auto& [role, model] : models.items()) {
        print_line(printable(fmt::format("  {:<10} {}", role, model[source].get<std::string>())));
        if (model.contains("error"))
            print_line(fmt::format("  {:<10} {}", "", bad(printable(model["error"].get<std::string>()))));
    }
}

std::string listed(const Json& names) {
    return printable(fmt::format("{}", fmt::join(names.get<std::vector<std::string>>(), ", ")));
}

void print_plugin(const std::string& name, const Json& plugin) {
    print_line(fmt::format("  {:<10} {}", name,
                           plugin.contains("error") ? bad(printable(plugin["error"].get<std::string>()))
                                                    : printable(plugin.value("library", ""))));
    if (plugin.contains("vectorised"))
        print_line(fmt::format("  {:<10} {}: {}", "",
                               plugin["vectorised"] ? good("vectorised")
                                                    : bad("not vectorised, so about ten times slower"),
                               listed(plugin["instructions"])));
    if (plugin.contains("devices"))
        print_line(fmt::format("  {:<10} devices: {}", "", listed(plugin["devices"])));
}

} // namespace

int doctor_command(const Options& options) {
    const Catalogue catalogue(options);
    const std::int64_t targets = hwy::SupportedTargets() & HWY_TARGETS;
    const std::string preset = options.models.empty() ? catalogue.usual_preset() : options.models;
    Json report{{"version", kith_version()},
                {"simd", hwy::TargetName(targets & -targets)},
                {"preset", preset},
                {"models", Json::object()}};
    for (const char* name : {"llama", "onnx", "http", "whisper", "silero", "piper"})
        report["plugins"][name] = examine_plugin(catalogue, name);
    if (preset != "off")
        report["models"] = examine_models(catalogue, preset);
    report["speech"] = examine_speech(catalogue, preset);
    const bool is_well = are_well(report["models"]) && are_well(report["speech"]);
    if (options.json)
        return print_line(text_of(report)), is_well ? 0 : 1;

    print_line(bold(fmt::format("Kith {}", kith_version())) + ", whose kernels use " +
               report["simd"].get<std::string>());
    print_line('\n' + bold("Plug-ins"));
    for (const auto& [name, plugin] : report["plugins"].items())
        print_plugin(name, plugin);
    print_line('\n' + bold("Models: " + printable(preset)));
    print_models(report["models"], "source");
    if (preset == "off")
        print_line("  Rules and templates do everything. To add models: kith models pull default");
    print_line('\n' + bold("Speech"));
    print_models(report["speech"], "file");
    if (report["speech"].empty())
        print_line("  Orders and conversation are by text alone. To hear and speak: kith models pull voice");
    return is_well ? 0 : 1;
}

} // namespace kith::cli
