#include "mind/psyche/feelings.hpp"

#include <cmath>

namespace kith::psyche {
namespace {

constexpr float faintest = 0.02F;

float share_left(const Inside& self, float half_life_hours) {
    return halved(static_cast<float>(std::max<Tick>(self.now - self.own().felt, 0)) * self.hours_per_tick /
                  half_life_hours);
}

float now_of(const Inside& self, const Feeling& feeling) {
    return feeling.level *
           share_left(self, self.pack().emotions[feeling.emotion.index].value.half_life_hours);
}

} // namespace

float level_of(const Inside& self, EmotionId emotion) {
    const std::vector<Feeling>& feelings = self.own().feelings;
    const auto feeling = std::ranges::find(feelings, emotion, &Feeling::emotion);
    return feeling != feelings.end() ? now_of(self, *feeling) : 0;
}

float mood_of(const Inside& self) {
    const Psyche& own = self.own();
    if (own.mood == 0 && own.feelings.empty())
        return 0;
    float mood = own.mood;
    for (const Feeling& feeling : own.feelings)
        mood += self.pack().mood.share * self.pack().emotions[feeling.emotion.index].value.valence *
                (feeling.level - now_of(self, feeling));
    return std::clamp(mood * share_left(self, self.pack().mood.half_life_hours), -1.0F, 1.0F);
}

Feeling strongest_feeling(const Inside& self) {
    constexpr float least_shown = 0.1F;
    Feeling strongest;
    for (const Feeling& feeling : self.own().feelings)
        if (const float level = now_of(self, feeling); level > std::max(strongest.level, least_shown))
            strongest = {feeling.emotion, level};
    return strongest;
}

void settle_feelings(const Inside& self) {
    Psyche& own = self.own();
    const float mood = mood_of(self);
    for (Feeling& feeling : own.feelings)
        feeling.level = now_of(self, feeling);
    std::erase_if(own.feelings, [](const Feeling& feeling) { return feeling.level < faintest; });
    own.mood = std::abs(mood) < faintest && own.feelings.empty() ? 0 : mood;
    own.felt = own.mood != 0 || !own.feelings.empty() ? self.now : 0;
}

Tone tone_of(const Inside& self) {
    const auto [emotion, level] = strongest_feeling(self);
    if (!emotion)
        return {};
    const EmotionSpec& spec = self.pack().emotions[emotion.index].value;
    return {1 + (spec.pitch - 1) * level, 1 + (spec.rate - 1) * level};
}

void feel(const Inside& self, EmotionId emotion, float amount) {
    settle_feelings(self);
    Psyche& own = self.own();
    auto feeling = std::ranges::find(own.feelings, emotion, &Feeling::emotion);
    if (feeling == own.feelings.end())
        feeling = own.feelings.insert(feeling, {emotion});
    feeling->level = std::clamp(feeling->level + amount, 0.0F, 1.0F);
    own.felt = self.now;
}

} // namespace kith::psyche
