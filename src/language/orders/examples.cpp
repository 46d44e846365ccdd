#include "language/orders/examples.hpp"

#include "core/random.hpp"

#include <algorithm>

namespace kith::orders {
namespace {

class Drawer {
public:
    Drawer(const Grammar& grammar, Random random) : grammar_(grammar), random_(random) {}

    /// False if it met a blank that the grammar has no words for, or grew too long.
    bool draw(const Pattern& pattern) {
        using Form = Pattern::Form;
        constexpr float chance_of_optional = 0.35F;
        constexpr int most_draws = 500;
        if (++draws_ > most_draws)
            return false;
        switch (pattern.form) {
        case Form::choice:
            return (pattern.is_optional && !random_.chance(chance_of_optional)) || choose(pattern);
        case Form::sequence:
            return std::ranges::all_of(pattern.parts, [this](const Pattern& part) { return draw(part); });
        case Form::target: return draw_target(pattern.parts.front());
        case Form::phrase: return draw(grammar_.phrases[pattern.phrase].value);
        default: return pattern.form >= Form::doubt && pattern.form <= Form::shape;
        }
    }

    Example example;

private:
    bool choose(const Pattern& pattern) {
        const std::size_t count = pattern.words.size() + pattern.parts.size();
        const std::size_t pick = random_.below(count);
        if (pick >= pattern.words.size())
            return count > 0 && draw(pattern.parts[pick - pattern.words.size()]);
        example.text += (example.text.empty() ? "" : " ") +
                        *std::next(pattern.words.begin(), static_cast<std::ptrdiff_t>(pick));
        return true;
    }

    bool draw_target(const Pattern& inside) {
        const std::size_t from = example.text.empty() ? 0 : example.text.size() + 1;
        const bool is_drawn = draw(inside);
        example.target = example.text.substr(std::min(from, example.text.size()));
        return is_drawn;
    }

    const Grammar& grammar_;
    Random random_;
    int draws_ = 0;
};

} // namespace

void describe(Fields<Example>& fields) {
    fields.add("text", &Example::text, "It fits the grammar, though nobody might say it.");
    fields.add("intent", &Example::intent, "Whose patterns it came from.");
    fields.add("target", &Example::target, "With its article.");
}

std::vector<Example> draw_examples(const Grammar& grammar, std::size_t each) {
    constexpr std::size_t tries_for_one = 10;
    std::vector<Example> examples;
    for (std::size_t intent = 0; intent < grammar.intents.size(); ++intent) {
        WordSet drawn;
        for (std::size_t attempt = 0; attempt < each * tries_for_one && drawn.size() < each; ++attempt) {
            Drawer drawer(grammar, Random(0, intent, "order example", attempt));
            drawer.example.intent = grammar.spec.intents[intent].name.text;
            if (drawer.draw(grammar.intents[intent]) && drawn.insert(drawer.example.text).second)
                examples.push_back(std::move(drawer.example));
        }
    }
    return examples;
}

} // namespace kith::orders
