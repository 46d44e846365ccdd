#include "onnx/word_pieces.hpp"

#include "common/plugin.hpp"

#include <unicode/locid.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <fstream>

namespace kith::backend {
namespace {

bool stands_alone(UChar32 letter) {
    const bool is_ascii_sign = letter > ' ' && letter < 127 && !u_isalnum(letter);
    return is_ascii_sign || u_ispunct(letter) || u_hasBinaryProperty(letter, UCHAR_UNIFIED_IDEOGRAPH);
}

/// In lower case, and without accents.
std::vector<std::string> words_of(const std::string& text) {
    UErrorCode status = U_ZERO_ERROR;
    const icu::Normalizer2* decomposer = icu::Normalizer2::getNFDInstance(status);
    if (U_FAILURE(status))
        throw Fault("ICU lacks its data; install it");
    const icu::UnicodeString plain =
        decomposer->normalize(icu::UnicodeString::fromUTF8(text).toLower(icu::Locale::getRoot()), status);
    std::vector<std::string> words(1);
    for (std::int32_t at = 0; at < plain.length(); at = plain.moveIndex32(at, 1)) {
        const UChar32 letter = plain.char32At(at);
        if (u_isUWhiteSpace(letter) || stands_alone(letter))
            words.emplace_back();
        if (!u_isUWhiteSpace(letter) && (U_GET_GC_MASK(letter) & (U_GC_MN_MASK | U_GC_C_MASK)) == 0)
            icu::UnicodeString(letter).toUTF8String(words.back());
        if (stands_alone(letter))
            words.emplace_back();
    }
    return words;
}

} // namespace

WordPieces::WordPieces(const std::string& vocabulary) {
    std::ifstream file(vocabulary);
    std::int64_t id = 0;
    for (std::string piece; std::getline(file, piece); ++id)
        ids_.emplace(piece.substr(0, piece.find('\r')), id);
    if (!ids_.contains("[CLS]") || !ids_.contains("[SEP]") || !ids_.contains("[UNK]"))
        throw Fault("'" + vocabulary +
                    "' is missing, or is no WordPiece vocabulary; name the model's vocab.txt");
}

void WordPieces::add_word(const std::string& word, std::vector<std::int64_t>& ids) const {
    constexpr std::size_t longest_word = 100;
    const std::size_t before = ids.size();
    for (std::size_t begin = 0, end = 0; begin < word.size(); begin = end) {
        auto found = ids_.end();
        for (end = word.size() <= longest_word ? word.size() : begin; end > begin; --end)
            if (found = ids_.find((begin > 0 ? "##" : "") + word.substr(begin, end - begin));
                found != ids_.end())
                break;
        if (found == ids_.end()) {
            ids.resize(before);
            return ids.push_back(ids_.at("[UNK]"));
        }
        ids.push_back(found->second);
    }
}

std::vector<std::int64_t> WordPieces::ids_of(const std::string& text, std::size_t most) const {
    std::vector<std::int64_t> ids{ids_.at("[CLS]")};
    for (const std::string& word : words_of(text))
        add_word(word, ids);
    ids.resize(std::min(ids.size(), most - 1));
    ids.push_back(ids_.at("[SEP]"));
    return ids;
}

} // namespace kith::backend
