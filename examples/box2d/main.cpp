/// A village whose bodies and rays belong to Box2D, and whose minds belong to Kith. docs/embedding.md is the
/// guide to it.
#include "game.hpp"

#include <charconv>
#include <iostream>
#include <optional>

namespace {

constexpr const char* usage =
    "usage: village [--seconds N] [--threads N] [--load FILE] [--save FILE] [--svg FILE]";

struct Options {
    int seconds = 300;
    int threads = 4;
    std::string load;
    std::string save;
    std::string svg;
};

bool read_number(const std::string& text, int least, int most, int& number) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && *end == '\0' && number >= least && number <= most;
}

std::optional<Options> read_options(const std::vector<std::string>& words) {
    Options options;
    bool is_good = words.size() % 2 == 0;
    for (std::size_t i = 0; is_good && i < words.size(); i += 2) {
        const std::string& value = words[i + 1];
        if (words[i] == "--seconds")
            is_good = read_number(value, 0, 1'000'000, options.seconds);
        else if (words[i] == "--threads")
            is_good = read_number(value, 1, 256, options.threads);
        else if (words[i] == "--load")
            options.load = value;
        else if (words[i] == "--save")
            options.save = value;
        else if (words[i] == "--svg")
            options.svg = value;
        else
            is_good = false;
    }
    return is_good ? std::optional(options) : std::nullopt;
}

void play(const Options& options) {
    const std::optional<SaveFile> saved =
        options.load.empty() ? std::nullopt : std::optional(read_save(options.load));
    Game game(options.threads, saved ? &*saved : nullptr);
    for (int frame = 0; frame < options.seconds * 60; ++frame)
        game.run_frame();

    std::future<void> saving = options.save.empty() ? std::future<void>() : game.save(options.save);
    if (!options.svg.empty()) {
        const std::string svg = game.draw();
        kith::write_file(options.svg, svg.data(), svg.size()).or_throw();
    }
    for (const auto& [what, count] : game.counts())
        std::cout << what << ": " << count << '\n';
    std::cout << "clock: " << game.world().query("clock").or_throw() << '\n';
    std::cout << "hash: " << game.world().query("hash").or_throw() << '\n';
    if (saving.valid())
        saving.get();
}

} // namespace

int main(int count, char** words) {
    const std::optional<Options> options = read_options({words + 1, words + count});
    if (!options) {
        std::cerr << usage << '\n';
        return 2;
    }
    try {
        play(*options);
    } catch (const std::exception& error) {
        std::cerr << "village: " << error.what() << '\n';
        return 1;
    }
}
