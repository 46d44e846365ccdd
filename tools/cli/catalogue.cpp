#include "cli/catalogue.hpp"

#include "cli/folders.hpp"
#include "cli/terminal.hpp"
#include "cli/yaml_file.hpp"

#include <fmt/core.h>

#include <cctype>
#include <fstream>

namespace kith::cli {
namespace {

constexpr std::array roles{"small", "large", "slow", "embedding"};

std::string keys_of(const Json& table) {
    std::string keys;
    for (const auto& [key, value] : table.items())
        keys += (keys.empty() ? "" : ", ") + key;
    return keys;
}

Json read_map(const std::string& file, std::string_view what) {
    const YAML::Node node = load_yaml(file, what);
    if (!node.IsMap())
        throw Failure(
            fmt::format("{}:1: this is not {}; write keys and their values", printable(file), what));
    return json_of(node, Scalars::typed);
}

/// Makes the files that an engine's settings name relative to a folder.
void place_in(const std::filesystem::path& folder, Json& engine) {
    if (!engine.is_object())
        return;
    for (const char* key : {"file", "vocabulary", "account"})
        if (engine.contains(key) && engine[key].is_string())
            engine[key] = (folder / engine[key].get<std::string>()).string();
    if (engine.contains("adapters"))
        for (Json& adapter : engine["adapters"])
            place_in(folder, adapter);
}

/// A role is `NAME`, or has `pulled: NAME` beside settings of its own.
Json name_in(const Json& role) {
    return role.is_object() ? role.value("pulled", Json()) : role;
}

/// Each engine that a choice has, of text or of speech.
std::vector<Json*> roles_in(Json& choice) {
    std::vector<Json*> found;
    for (const char* role : roles)
        if (choice.contains(role))
            found.push_back(&choice[role]);
    if (!choice.contains("speech"))
        return found;
    Json& speech = choice["speech"];
    for (const char* role : {"hearing", "detector"})
        if (speech.contains(role))
            found.push_back(&speech[role]);
    if (speech.contains("voices"))
        for (Json& voice : speech["voices"])
            found.push_back(&voice);
    return found;
}

} // namespace

Catalogue::Catalogue(const Options& options)
    : folder(from_environment("KITH_MODELS", cache_folder("models"))),
      plugins_(from_environment("KITH_PLUGINS")),
      known_(
          read_map(from_environment("KITH_CATALOGUE", shared_file(options.program, "models.yaml").string()),
                   "a catalogue of models")) {
    if (!known_["models"].is_object() || !known_["presets"].is_object())
        throw Failure("the catalogue lacks 'models' or 'presets'; start from the one in share/kith");
}

Json Catalogue::choice_named(const std::string& name) const {
    if (presets().contains(name))
        return presets()[name];
    std::string ending = std::filesystem::path(name).extension().string();
    for (char& letter : ending)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    if (ending != ".yaml" && ending != ".yml" && ending != ".json" && ending != ".gguf")
        throw Failure(fmt::format("there is no preset '{}'; give one of {}, a YAML or GGUF file, or off",
                                  printable(name), keys_of(presets())),
                      bad_usage);
    if (ending == ".gguf")
        return {{"budget", "8gb"}, {"large", {{"file", name}}}};
    Json choice = read_map(name, "a file of models' settings");
    if (!choice.value("speech", Json::object()).is_object())
        throw Failure(
            fmt::format("{}: 'speech' has no keys; give it 'hearing' and 'voices'", printable(name)));
    for (Json* role : roles_in(choice)) {
        place_in(std::filesystem::path(name).parent_path(), *role);
        if (const Json model = name_in(*role);
            !model.is_null() && (!model.is_string() || !known_["models"].contains(model.get<std::string>())))
            throw Failure(fmt::format("{}: there is no model {}; give one of {}, or its 'file' or 'url'",
                                      printable(name), printable(text_of(model)), keys_of(known_["models"])));
    }
    return choice;
}

std::vector<std::string> Catalogue::models_in(const Json& choice) const {
    std::vector<std::string> names;
    for (Json copy = choice; const Json* role : roles_in(copy))
        if (const Json name = name_in(*role);
            name.is_string() && std::ranges::count(names, name.get<std::string>()) == 0)
            names.push_back(name);
    return names;
}

Json Catalogue::for_text(Json choice) {
    choice.erase("speech");
    return choice;
}

Json Catalogue::settings_of(const std::string& name) const {
    Json engine = model(name).at("use");
    place_in(folder / name, engine);
    return engine;
}

bool Catalogue::is_pulled(const std::string& name) const {
    const Json note = Json::parse(std::ifstream(folder / name / "pulled.json"), nullptr, false);
    std::error_code error;
    const std::uintmax_t bytes = std::filesystem::file_size(file_of(name), error);
    return !error && note.is_object() && note.value("file_bytes", Json(bytes)) == bytes;
}

void Catalogue::mark_pulled(const std::string& name) const {
    Json note = model(name);
    note["file_bytes"] = std::filesystem::file_size(file_of(name));
    write_file((folder / name / "pulled.json").string(), note.dump(2));
}

bool Catalogue::has_all(const Json& choice) const {
    return std::ranges::all_of(models_in(choice),
                               [this](const std::string& name) { return is_pulled(name); });
}

std::int64_t Catalogue::bytes_of(const std::string& name) const {
    std::int64_t bytes = 0;
    for (const Json& file : model(name).at("files"))
        bytes += file.at("bytes").get<std::int64_t>();
    return bytes;
}

std::string Catalogue::usual_preset() const {
    for (const auto& [name, choice] : presets().items())
        if (const Json text = for_text(choice); !text.empty() && has_all(text))
            return name;
    return "off";
}

void Catalogue::fill_in(Json& role) const {
    const Json name = name_in(role);
    if (!name.is_string())
        return;
    if (const Json own = std::exchange(role, settings_of(name)); own.is_object())
        role.update(own);
    role.erase("pulled");
}

Json Catalogue::settings_for(const Json& choice) const {
    Json settings = for_text(choice);
    for (Json* role : roles_in(settings))
        fill_in(*role);
    if (std::error_code ignored; std::filesystem::is_directory(folder, ignored))
        settings.emplace("vectors", (folder / "vectors.cbor").string());
    return settings;
}

Json Catalogue::speech_for(const std::string& name) const {
    const bool is_chosen = !name.empty() && name != "off";
    std::vector<Json> choices{is_chosen ? choice_named(name) : Json::object()};
    const bool is_own = is_chosen && !presets().contains(name) && choices.front().contains("speech");
    choices.insert(choices.end(), presets().begin(), presets().end());
    for (const Json& choice : choices)
        if (Json part{{"speech", choice.value("speech", Json())}};
            !part["speech"].is_null() && (is_own || has_all(part))) {
            for (Json* role : roles_in(part))
                fill_in(*role);
            return part["speech"];
        }
    return Json::object();
}

} // namespace kith::cli
