#include "speech/visemes.hpp"

namespace kith::speech {
namespace {

struct Viseme {
    const char* name;
    std::string_view symbols;
};

/// Any other symbol, such as a mark of length or an "h", leaves the mouth as it is.
constexpr std::array<Viseme, KITH_VISEME_OU + 1> visemes{{
    {"sil", ",.;:!?"},
    {"PP", "pbm"},
    {"FF", "fv"},
    {"TH", "θð"},
    {"DD", "tdɾ"},
    {"kk", "kɡgŋxç"},
    {"CH", "ʃʒ"},
    {"SS", "sz"},
    {"nn", "nlɫɬɲ"},
    {"RR", "ɹrɚɝʁ"},
    {"aa", "aɑæʌɐ"},
    {"E", "eɛəɜ"},
    {"ih", "iɪᵻɨj"},
    {"oh", "oɔɒøœ"},
    {"ou", "uʊwyʉ"},
}};

} // namespace

std::vector<kith_mouth_shape> shapes_of(const Json& phonemes, double samples_a_second) {
    std::vector<kith_mouth_shape> shapes{{0, KITH_VISEME_SILENT}};
    std::optional<float> stressed_s; // A mark of stress is the onset of what follows it.
    for (const Json& phoneme : phonemes) {
        const std::string symbol = phoneme.at(0);
        const auto begins_s = static_cast<float>(phoneme.at(1).get<double>() / samples_a_second);
        const auto found = std::ranges::find_if(
            visemes, [&](const Viseme& one) { return one.symbols.find(symbol) != std::string_view::npos; });
        if (symbol == "ˈ" || symbol == "ˌ")
            stressed_s = begins_s;
        if (found == visemes.end())
            continue;
        const kith_mouth_shape shape{std::exchange(stressed_s, std::nullopt).value_or(begins_s),
                                     static_cast<kith_viseme>(found - visemes.begin())};
        if (shape.begins_s <= shapes.back().begins_s)
            shapes.back().viseme = shape.viseme;
        else if (shape.viseme != shapes.back().viseme)
            shapes.push_back(shape);
    }
    return shapes;
}

const char* name_of(kith_viseme viseme) {
    return visemes.at(viseme).name;
}

} // namespace kith::speech
