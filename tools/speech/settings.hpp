/// Which models hear and speak, and how.
#pragma once

#include "beside/world_link.hpp"

#include <kith/voice.h>

namespace kith::speech {

constexpr const char* no_model_to_hear = "there is no model to hear with; give the setting 'hearing'";

// NOLINTNEXTLINE(bugprone-exception-escape): a null Json is made without throwing.
struct VoiceSpec {
    std::string name;
    std::string gender; ///< Empty if it suits anyone.
    Json engine;
};

// NOLINTNEXTLINE(bugprone-exception-escape): a null Json is made without throwing.
struct Settings {
    std::string plugins_folder;
    Json hearing; ///< Null if there is none.
    Json detector;
    std::vector<VoiceSpec> voices;
    double closing_silence_s = 0.48;
    double longest_s = 25;
    bool has_partials = true;
    bool has_radio = true;
    int rate = 22'050;
};

/// Throws a Fault.
Settings read_settings(const kith_voice_def& def);

} // namespace kith::speech
