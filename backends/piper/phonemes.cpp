#include "piper/phonemes.hpp"

#include <espeak-ng/espeak_ng.h>
#include <fmt/core.h>

#include <mutex>

namespace kith::backend {
namespace {

/// eSpeak has one state for the whole process.
std::unique_lock<std::mutex> take_espeak(const std::string& accent) {
    static std::mutex mutex;
    static std::string current;
    std::unique_lock lock(mutex);
    if (current.empty()) {
        espeak_ng_InitializePath(nullptr);
        if (espeak_ng_Initialize(nullptr) != ENS_OK)
            throw Fault("eSpeak NG cannot find its data; install it, or set ESPEAK_DATA_PATH");
    }
    if (accent != current && espeak_ng_SetVoiceByName(accent.c_str()) != ENS_OK)
        throw Fault(fmt::format("eSpeak NG has no voice '{}'", accent));
    current = accent;
    return lock;
}

void add_word(std::string& phonemes, std::string_view word) {
    if (!word.empty())
        (phonemes += phonemes.empty() ? "" : " ") += word;
}

void read_aloud(std::string& phonemes, const std::string& words) {
    for (const void* rest = words.c_str(); rest != nullptr;) {
        const char* read = espeak_TextToPhonemes(&rest, espeakCHARS_UTF8, espeakPHONEMES_IPA);
        std::string clause = read != nullptr ? read : "";
        // It notes a change of language in brackets.
        for (std::size_t at = 0; (at = clause.find('(')) != std::string::npos;)
            clause.erase(at, std::min(clause.find(')', at), clause.size() - 1) - at + 1);
        add_word(phonemes, clause.erase(0, clause.find_first_not_of(' ')));
    }
}

bool is_in_word(unsigned char letter) {
    return letter >= 0x80 || std::isalnum(letter) != 0;
}

/// Not the point of "3.5" or the colon of "7:30".
bool is_pause(std::string_view text, std::size_t at) {
    return std::string_view(",.;:!?").find(text[at]) != std::string_view::npos &&
           (at + 1 == text.size() || !is_in_word(text[at + 1]));
}

} // namespace

std::string phonemes_of(std::string_view text, const std::string& accent, const Json& pronunciations) {
    const std::unique_lock lock = take_espeak(accent);
    std::string phonemes;
    std::string unread;
    for (std::size_t at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
        std::string folded;
        for (end = at; end < text.size() && is_in_word(text[end]); ++end)
            folded += static_cast<char>(std::tolower(static_cast<unsigned char>(text[end])));
        const std::string listed = pronunciations.value(folded, "");
        if (listed.size() > 2 && listed.starts_with('/') && listed.ends_with('/')) {
            read_aloud(phonemes, std::exchange(unread, {}));
            add_word(phonemes, listed.substr(1, listed.size() - 2));
            if (text.substr(end).starts_with("'s")) {
                phonemes += 'z';
                end += 2;
            }
        } else if (end > at) {
            unread += listed.empty() ? text.substr(at, end - at) : listed;
        } else if (is_pause(text, at)) {
            read_aloud(phonemes, std::exchange(unread, {}));
            if (!phonemes.empty() && !is_pause(phonemes, phonemes.size() - 1))
                phonemes += text[at];
        } else {
            // To eSpeak these would be commands, or be read out.
            const bool is_markup = std::string_view("[]<>*_\"").find(text[at]) != std::string_view::npos;
            unread += is_markup || static_cast<unsigned char>(text[at]) < ' ' ? ' ' : text[at];
        }
    }
    read_aloud(phonemes, unread);
    return phonemes;
}

std::string espeak_version() {
    return espeak_Info(nullptr);
}

} // namespace kith::backend
