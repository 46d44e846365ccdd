/// The models that can be pulled, the presets that name them, and which of those are on this machine.
#pragma once

#include "cli/session.hpp"

#include <filesystem>

namespace kith::cli {

class Catalogue {
public:
    explicit Catalogue(const Options& options);

    const std::filesystem::path folder;
    /// Null for the library's own.
    const char* plugins_folder() const { return plugins_.empty() ? nullptr : plugins_.c_str(); }

    const Json& presets() const { return known_["presets"]; }
    const Json& model(const std::string& name) const { return known_["models"].at(name); }
    /// Of a preset, or from a user's file. A role may name a model, or give its settings.
    Json choice_named(const std::string& name) const;
    /// Those of the catalogue that it names.
    std::vector<std::string> models_in(const Json& choice) const;
    /// All of it but its `speech`, which the rest does not need.
    static Json for_text(Json choice);

    /// Not if its file has since been cut short or removed.
    bool is_pulled(const std::string& model) const;
    void mark_pulled(const std::string& model) const;
    bool has_all(const Json& choice) const;
    /// To be downloaded.
    std::int64_t bytes_of(const std::string& model) const;
    /// The first preset that has been pulled, or `off`.
    std::string usual_preset() const;

    /// For `kith_attach_models`.
    Json settings_for(const Json& choice) const;
    /// For `kith_attach_voice`: the `speech` of a preset or a file, or failing that the first that has been
    /// pulled. It is empty if there is none.
    Json speech_for(const std::string& name) const;

private:
    void fill_in(Json& role) const;
    Json settings_of(const std::string& model) const;
    std::string file_of(const std::string& model) const { return settings_of(model).at("file"); }

    std::string plugins_;
    Json known_;
};

} // namespace kith::cli
