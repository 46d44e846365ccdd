#include "voice/sounds.hpp"

#include <algorithm>

namespace kith::voice {
namespace {

bool is_in(std::string_view sounds, char sound) {
    return sounds.find(sound) != std::string_view::npos;
}

float weight_of(char sound, const SoundsSpec& spec) {
    return is_in(spec.faint, sound) ? 0.4F : is_in(spec.vowels, sound) ? 0.7F : 1;
}

float cost_of_swap(char one, char other, const SoundsSpec& spec) {
    const auto has_both = [&](std::string_view group) { return is_in(group, one) && is_in(group, other); };
    if (one == other)
        return 0;
    if (has_both(spec.vowels))
        return 0.3F;
    return std::ranges::any_of(spec.alike, has_both, &Text::text) ? 0.45F : 1.2F;
}

} // namespace

std::string sounds_of(std::string_view folded, const SoundsSpec& spec) {
    std::string letters = '^' + std::string(folded) + '$';
    std::erase(letters, ' ');
    std::string sounds;
    for (std::string_view rest = letters; !rest.empty();) {
        const auto rule = std::ranges::find_if(spec.spellings, [&](const auto& pair) {
            return !pair[0].empty() && rest.starts_with(pair[0].text);
        });
        const bool has_rule = rule != spec.spellings.end();
        for (const char sound : has_rule ? std::string_view((*rule)[1].text) : rest.substr(0, 1))
            if (!is_in("^$", sound) && !sounds.ends_with(sound))
                sounds += sound;
        rest.remove_prefix(has_rule ? (*rule)[0].text.size() : 1);
    }
    return sounds;
}

float likeness_of(std::string_view heard, std::string_view meant, const SoundsSpec& spec) {
    std::vector<float> costs{0};
    for (const char sound : meant)
        costs.push_back(costs.back() + weight_of(sound, spec));
    const float whole = costs.back();
    for (const char sound : heard) {
        const float extra = weight_of(sound, spec);
        float diagonal = std::exchange(costs[0], costs[0] + extra);
        for (std::size_t i = 1; i < costs.size(); ++i)
            diagonal = std::exchange(
                costs[i], std::min({diagonal + cost_of_swap(sound, meant[i - 1], spec), costs[i] + extra,
                                    costs[i - 1] + weight_of(meant[i - 1], spec)}));
    }
    return whole > 0 ? std::max(1 - costs.back() / whole, 0.0F) : 0;
}

} // namespace kith::voice
