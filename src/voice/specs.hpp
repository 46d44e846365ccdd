/// Speech, as a pack writes it.
#pragma once

#include "world/view/vocabulary.hpp"

namespace kith::voice {

/// The pack's expressions for how someone speaks.
enum class Manner : std::uint8_t { pitch, pace, volume, tremor, pause, whisper };

constexpr std::array<std::string_view, 6> choices_of(Manner) {
    return {"pitch", "pace", "volume", "tremor", "pause", "whisper"};
}

/// How a language's spelling sounds, roughly.
struct SoundsSpec {
    std::vector<std::array<Text, 2>> spellings;
    std::string vowels;
    std::string faint;
    std::vector<Text> alike;
};

struct VoiceSpec {
    std::vector<Text> wake_words;
    std::vector<Text> all_teams;
    float likeness = 0.75F;
    SoundsSpec sounds;
    float gaze_degrees = 40;
    float close_m = 3;
    float foes_hear_m = 6;
    Text overheard;
    std::string context;
    std::vector<Text> words;
    float sense = 4;

    Table<Text> delivery;
    Table<Text> cast;
    Table<Text> pronunciations;
    std::vector<Text> ready;
};

void describe(Fields<VoiceSpec>& fields);

} // namespace kith::voice
