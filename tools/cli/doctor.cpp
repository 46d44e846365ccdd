/// `kith doctor`.
#include "cli/catalogue.hpp"
#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <hwy/targets.h>
#include <kith/models.h>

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
    for (const char* name : {"llama", "onnx", "http"})
        report["plugins"][name] = examine_plugin(catalogue, name);
    const Json settings =
        preset == "off" ? Json::object() : catalogue.settings_for(catalogue.choice_named(preset));
    bool is_well = true;
    for (const auto& [role, engine] : settings.items()) {
        if (!engine.is_object())
            continue;
        const std::string backend = engine.value("backend", engine.contains("url") ? "http"
                                                            : role == "embedding"  ? "onnx"
                                                                                   : "llama");
        std::error_code ignored;
        const bool is_there =
            !engine.contains("file") || std::filesystem::exists(engine.value("file", ""), ignored);
        report["models"][role] = {{"backend", backend},
                                  {"source", engine.value("file", engine.value("model", "a server"))},
                                  {"present", is_there}};
        is_well = is_well && is_there && !examine_plugin(catalogue, backend.c_str()).contains("error");
    }
    if (options.json)
        return print_line(text_of(report)), is_well ? 0 : 1;

    print_line(bold(fmt::format("Kith {}", kith_version())) + ", whose kernels use " +
               report["simd"].get<std::string>());
    print_line('\n' + bold("Plug-ins"));
    for (const auto& [name, plugin] : report["plugins"].items())
        print_plugin(name, plugin);
    print_line('\n' + bold("Models: " + printable(preset)));
    for (const auto& [role, model] : report["models"].items())
        print_line(fmt::format("  {:<10} {}{}", printable(role),
                               printable(model["source"].get<std::string>()),
                               model["present"] ? "" : bad(" is missing")));
    if (preset == "off")
        print_line("  Rules and templates do everything. To add models: kith models pull default");
    return is_well ? 0 : 1;
}

} // namespace kith::cli
