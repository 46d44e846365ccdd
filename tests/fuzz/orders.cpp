/// A player's line, read by the grammar and the classifier of the pack `squad`.
#include "content/bind.hpp"
#include "fuzz/target.hpp"
#include "language/orders/interpreter.hpp"

#include <algorithm>

namespace kith::fuzz {
namespace {

struct Ear {
    Ear() {
        std::vector<PackFile> files{{"pack.yaml", "name: orders"}};
        for (const std::string& file : files_in("packs/squad", "orders"))
            files.push_back({std::to_string(files.size()) + ".yaml", file});
        Diagnostics diagnostics;
        const Pack pack = read_pack(".", {}, module.sections, diagnostics, files);
        module.compile(Vocabulary(pack, diagnostics));
        expect(!diagnostics.failed(), "the grammar compiles: " + diagnostics.error_lines());
    }

    orders::Interpreter interpreter{[] {
        return orders::Names{{"alpha", "bravo"}, {"Novak", "Zoë O'Neil"}, {"Kitchen", "front door", "2"}};
    }};
    Module module = interpreter.module();
};

void feed_order(std::string_view input) {
    static const Ear ear;
    static const std::vector<std::string_view> intents = ear.interpreter.intents();
    const orders::Reading reading = ear.interpreter.read(input);
    expect(reading.confidence >= 0 && reading.confidence <= 1, "confidence is from 0 to 1");
    expect(reading.steps.empty() || reading.guess.empty(), "an order is either sure or a guess");
    for (const auto* steps : {&reading.steps, &reading.guess}) {
        expect(steps->size() <= orders::most_steps, "an order has few steps");
        for (const orders::Step& step : *steps)
            expect(std::count(intents.begin(), intents.end(), step.intent) == 1, "an intent is the pack's");
    }
    expect_json(to_json(reading));
}

Strings order_words() {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz'";
    Strings words{"alpha ", "Novak ", "Kitchen ", ", ", ". ", "? ", "’"};
    for (const std::string& file : files_in("packs/squad", "orders.yaml"))
        for (std::size_t at = 0, end = 0; (at = file.find_first_of(letters, end)) != std::string::npos;) {
            end = file.find_first_not_of(letters, at);
            words.push_back(' ' + file.substr(at, end - at) + ' ');
        }
    return words;
}

} // namespace

const Target orders_target{
    feed_order, [] { return holding(literals_in("tests/language/orders", ".cpp"), " "); }, order_words};

} // namespace kith::fuzz
