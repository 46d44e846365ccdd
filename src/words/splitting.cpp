#include "words/splitting.hpp"

#include "content/encoding.hpp"

#include <algorithm>
#include <span>

namespace kith {

namespace {

struct CodeRange {
    char32_t first;
    char32_t last;
};

/// Spaces, punctuation, symbols and emoji.
constexpr CodeRange word_breaks[] = {
    {0, 0x2F},        {0x3A, 0x40},     {0x5B, 0x60},     {0x7B, 0xBF},     {0xD7, 0xD7},
    {0xF7, 0xF7},     {0x2BC, 0x2BC},   {0x60C, 0x60C},   {0x61B, 0x61F},   {0x6D4, 0x6D4},
    {0x964, 0x965},   {0x2000, 0x2BFF}, {0x2E00, 0x2E7F}, {0x3000, 0x3004}, {0x3008, 0x303F},
    {0x30FB, 0x30FB}, {0xFE00, 0xFE6F}, {0xFEFF, 0xFF65}, {0xFFE0, 0xFFFF}, {0x1F000, 0x1FAFF},
};

/// Thai and Lao, Burmese, Khmer, kana and Han; and Hangul, whose particles are joined to their words.
constexpr CodeRange unspaced_scripts[] = {
    {0xE00, 0xEFF},   {0x1000, 0x109F}, {0x1780, 0x17FF}, {0x3005, 0x30FF},   {0x3400, 0x9FFF},
    {0xAC00, 0xD7AF}, {0xF900, 0xFAFF}, {0xFF66, 0xFF9F}, {0x20000, 0x3FFFF},
};

/// Capitals that each stand just before their small letter, starting with the first of the range.
constexpr CodeRange paired_cases[] = {
    {0x100, 0x12F},   {0x132, 0x137}, {0x139, 0x148},   {0x14A, 0x177}, {0x179, 0x17E},
    {0x1A0, 0x1A1},   {0x1AF, 0x1B0}, {0x1CD, 0x1DC},   {0x1F8, 0x21F}, {0x48A, 0x4BF},
    {0x1E00, 0x1E95}, {0x4D0, 0x52F}, {0x1EA0, 0x1EFF},
};

struct ShiftedCase {
    CodeRange capitals;
    char32_t first_small;
};

constexpr ShiftedCase shifted_cases[] = {
    {{0xC0, 0xD6}, 0xE0},    {{0xD8, 0xDE}, 0xF8},    {{0x130, 0x130}, 'i'},   {{0x178, 0x178}, 0xFF},
    {{0x386, 0x386}, 0x3AC}, {{0x388, 0x38A}, 0x3AD}, {{0x38C, 0x38C}, 0x3CC}, {{0x38E, 0x38F}, 0x3CD},
    {{0x391, 0x3AB}, 0x3B1}, {{0x400, 0x40F}, 0x450}, {{0x410, 0x42F}, 0x430}, {{0x1E9E, 0x1E9E}, 0xDF},
};

bool lies_in(char32_t code, const CodeRange& range) {
    return code >= range.first && code <= range.last;
}

bool lies_in(char32_t code, std::span<const CodeRange> ranges) {
    return std::any_of(ranges.begin(), ranges.end(),
                       [&](const CodeRange& one) { return lies_in(code, one); });
}

char32_t small_letter(char32_t code) {
    if (code < 0x80)
        return code >= 'A' && code <= 'Z' ? code + ('a' - 'A') : code;
    for (const ShiftedCase& shift : shifted_cases)
        if (lies_in(code, shift.capitals))
            return shift.first_small + (code - shift.capitals.first);
    for (const CodeRange& pairs : paired_cases)
        if (lies_in(code, pairs))
            return (code - pairs.first) % 2 == 0 ? code + 1 : code;
    return code;
}

/// Takes a character from the front of `text`. A stray byte reads as a space, and full-width ASCII as ASCII.
char32_t take_code(std::string_view& text) {
    const std::size_t length = utf8_length(text);
    char32_t code = length == 0 ? U' ' : static_cast<unsigned char>(text[0]);
    if (length > 1)
        code &= 0x7FU >> length;
    for (std::size_t i = 1; i < length; ++i)
        code = code << 6 | (static_cast<unsigned char>(text[i]) & 0x3FU);
    text.remove_prefix(std::max<std::size_t>(length, 1));
    return lies_in(code, CodeRange{0xFF01, 0xFF5E}) ? code - 0xFEE0 : code;
}

void append_code(std::string& text, char32_t code) {
    constexpr unsigned leads[] = {0, 0xC0, 0xE0, 0xF0};
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(leads[more] | code >> 6 * more);
    for (int i = more - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

bool ends_sentence(char32_t code) {
    return std::u32string_view(U".!?:\n\"“«…。").find(code) != std::u32string_view::npos;
}

} // namespace

std::vector<WrittenWord> split_into_words(std::string_view text) {
    std::vector<WrittenWord> words;
    bool in_word = false;
    bool at_opening = true;
    std::string last_unspaced;
    for (const std::size_t length = text.size(); !text.empty();) {
        const std::size_t begins = length - text.size();
        const char32_t code = take_code(text);
        const std::size_t ends = length - text.size();
        if (lies_in(code, word_breaks)) {
            in_word = false;
            at_opening = at_opening || ends_sentence(code);
            last_unspaced.clear();
        } else if (code >= unspaced_scripts[0].first && lies_in(code, unspaced_scripts)) {
            std::string character;
            append_code(character, code);
            if (!last_unspaced.empty())
                words.push_back({last_unspaced + character, false, false, words.back().begins, ends});
            words.push_back({character, false, false, begins, ends});
            last_unspaced = character;
            in_word = at_opening = false;
        } else {
            const char32_t folded = small_letter(code);
            if (!in_word)
                words.push_back({{}, folded != code, at_opening, begins});
            append_code(words.back().folded, folded);
            words.back().ends = ends;
            in_word = true;
            at_opening = false;
            last_unspaced.clear();
        }
    }
    return words;
}

std::string folded_words(std::string_view text) {
    std::string folded;
    for (const WrittenWord& word : split_into_words(text))
        (folded += folded.empty() ? "" : " ") += word.folded;
    return folded;
}

} // namespace kith
