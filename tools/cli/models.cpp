/// `kith models list` and `kith models pull`.
#include "cli/catalogue.hpp"
#include "cli/download.hpp"
#include "cli/folders.hpp"
#include "cli/signals.hpp"
#include "cli/terminal.hpp"

#include <fmt/format.h>
#include <kith/models.h>

namespace kith::cli {
namespace {

std::string megabytes(std::int64_t bytes) {
    return with_commas((bytes + 500'000) / 1'000'000) + " MB";
}

std::string page_of(const Json& model) {
    std::string hub = from_environment("HF_ENDPOINT");
    hub.erase(hub.find_last_not_of('/') + 1);
    return (hub.empty() ? "https://huggingface.co" : hub) + '/' + model.at("repository").get<std::string>();
}

void convert(const Catalogue& catalogue, const std::string& name) {
    const Json& model = catalogue.model(name);
    const std::filesystem::path folder = catalogue.folder / name;
    const std::filesystem::path file = folder / model["use"].at("file").get<std::string>();
    Json settings = model["convert"];
    settings.update({{"folder", folder.string()}, {"file", file.string() + ".part"}});
    Progress progress;
    const auto show = [](double share, void* user) {
        if (auto& own = *static_cast<Progress*>(user); own.is_due())
            own.show(share, "converting");
        return !is_asked_to_stop();
    };
    unwrap(kith_convert_model(catalogue.plugins_folder(),
                              model["use"].at("backend").get<std::string>().c_str(),
                              text_of(settings).c_str(), show, &progress));
    std::filesystem::rename(file.string() + ".part", file);
    for (const auto& [source, about] : model["files"].items())
        std::filesystem::remove(folder / source);
}

void pull(const Catalogue& catalogue, const std::string& name) {
    const Json& model = catalogue.model(name);
    // Or the download would be for nothing.
    if (model.contains("convert"))
        unwrap(kith_describe_plugin(catalogue.plugins_folder(),
                                    model.at("use").at("backend").get<std::string>().c_str()));
    const auto total = static_cast<double>(catalogue.bytes_of(name));
    std::int64_t before = 0;
    for (const auto& [file, about] : model.at("files").items()) {
        Progress progress;
        download(fmt::format("{}/resolve/{}/{}", page_of(model), model.value("revision", "main"), file),
                 catalogue.folder / name / file, about.value("sha256", ""), [&](std::int64_t bytes) {
                     if (progress.is_due())
                         progress.show(std::min(static_cast<double>(before + bytes) / total, 1.0),
                                       megabytes(before + bytes));
                 });
        before += about["bytes"].get<std::int64_t>();
    }
    if (model.contains("convert"))
        convert(catalogue, name);
    catalogue.mark_pulled(name);
}

Json account_of(const Catalogue& catalogue, const Json& choice) {
    Json account{{"models", Json::array()},
                 {"budget", choice.value("budget", Json("2gb"))},
                 {"bytes", 0},
                 {"pulled", catalogue.has_all(choice)},
                 {"untested", false}};
    for (const std::string& name : catalogue.models_in(choice)) {
        const Json& model = catalogue.model(name);
        account["models"].push_back({{"name", name},
                                     {"licence", model.at("licence")},
                                     {"page", page_of(model)},
                                     {"bytes", catalogue.bytes_of(name)},
                                     {"pulled", catalogue.is_pulled(name)}});
        account["bytes"] = account["bytes"].get<std::int64_t>() + catalogue.bytes_of(name);
        account["untested"] = account["untested"] || model.value("untested", false);
    }
    return account;
}

} // namespace

int list_models_command(const Options& options) {
    const Catalogue catalogue(options);
    Json report{{"default", catalogue.usual_preset()}, {"folder", catalogue.folder.string()}};
    for (const auto& [name, choice] : catalogue.presets().items())
        report["presets"][name] = account_of(catalogue, choice);
    if (options.json)
        return print_line(text_of(report)), 0;
    print_line(
        faint(fmt::format("{:<11} {:>6} {:>9}  {:<9} {}", "preset", "memory", "download", "", "models")));
    for (const auto& [name, account] : report["presets"].items()) {
        std::vector<std::string> models;
        for (const Json& model : account["models"])
            models.push_back(fmt::format("{} ({})", model["name"].get<std::string>(),
                                         model["licence"].get<std::string>()));
        print_line(printable(fmt::format("{:<11} {:>6} {:>9}  {:<9} {}", name,
                                         account["budget"].is_string() ? account["budget"].get<std::string>()
                                                                       : text_of(account["budget"]),
                                         megabytes(account["bytes"]),
                                         account["pulled"]     ? "pulled"
                                         : account["untested"] ? "untested"
                                                               : "",
                                         fmt::join(models, ", "))));
    }
    print_line(fmt::format("\nWith no --models, '{}' is used. Models are kept in {}.",
                           printable(catalogue.usual_preset()), printable(catalogue.folder.string())));
    return 0;
}

int pull_models_command(const Options& options) {
    const Catalogue catalogue(options);
    if (catalogue.folder.empty())
        throw Failure("there is nowhere to keep models; set KITH_MODELS to a folder");
    const Json choice = options.models == "off" ? Json::object() : catalogue.choice_named(options.models);
    std::vector<std::string> names = catalogue.models_in(choice);
    if (names.empty())
        throw Failure(fmt::format("'{}' names nothing to pull; give a preset that 'kith models list' shows",
                                  printable(options.models)),
                      bad_usage);
    const auto say = [&](const std::string& text) {
        options.json ? print_error(printable(text)) : print_line(printable(text));
        finish_output();
    };
    catch_stop_signals();
    // The smallest first, since it is soonest of use.
    std::ranges::sort(names, {}, [&](const std::string& name) { return catalogue.bytes_of(name); });
    for (const std::string& name : names) {
        const Json& model = catalogue.model(name);
        say(fmt::format("{}: {}{}. Its licence is {}; see {}", name,
                        catalogue.is_pulled(name) ? "already pulled"
                                                  : "pulling " + megabytes(catalogue.bytes_of(name)),
                        model.value("untested", false) ? ", and untested with Kith" : "",
                        model.at("licence").get<std::string>(), page_of(model)));
        if (!catalogue.is_pulled(name))
            pull(catalogue, name);
    }
    print_line(options.json ? text_of(account_of(catalogue, choice))
                            : good(printable(options.models) + " is ready."));
    return 0;
}

} // namespace kith::cli
