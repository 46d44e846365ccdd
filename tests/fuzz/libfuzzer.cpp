/// Joins the target that KITH_FUZZ_TARGET names to libFuzzer.
#include "fuzz/target.hpp"

#include <fmt/core.h>

#include <fstream>
#include <set>

namespace {

using namespace kith;

const fuzz::Target& target = fuzz::KITH_FUZZ_TARGET;

void write_seeds(const std::filesystem::path& folder) {
    std::filesystem::create_directories(folder);
    for (int count = 0; const std::string& seed : target.seeds())
        std::ofstream(folder / fmt::format("seed-{}", ++count), std::ios::binary) << seed;
}

void write_dictionary(const std::filesystem::path& file) {
    constexpr std::size_t longest = 32;
    const fuzz::Strings words = target.words();
    std::ofstream lines(file);
    for (const std::string& word : std::set(words.begin(), words.end())) {
        std::string escaped;
        for (const char letter : word)
            escaped += fmt::format("\\x{:02x}", static_cast<unsigned char>(letter));
        if (!word.empty() && word.size() <= longest)
            lines << '"' << escaped << "\"\n";
    }
}

} // namespace

extern "C" {

[[gnu::weak]] std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t most);

/// `--prepare=FOLDER` first writes the seeds to FOLDER/corpus, and the dictionary to FOLDER/words.
int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    constexpr std::string_view option = "--prepare=";
    target.feed(""); // What a target makes once is then not counted as the work of an input.
    for (const std::string_view argument : std::span(*arguments, *count))
        if (argument.starts_with(option)) {
            const std::filesystem::path folder = argument.substr(option.size());
            write_seeds(folder / "corpus");
            write_dictionary(folder / "words");
        }
    return 0;
}

int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    target.feed({data, size});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t most, unsigned seed) {
    Random random(seed, 0, "mutation");
    const bool is_binary = std::string_view(data, size).find('\0') != std::string_view::npos;
    if (target.invent == nullptr || is_binary || random.chance(0.15F))
        return LLVMFuzzerMutate(data, size, most);
    constexpr std::size_t most_lines = 24;
    fuzz::Strings lines = fuzz::split({data, random.chance(0.5F) ? size : 0}, "\n");
    std::erase(lines, "");
    while (!lines.empty() && (lines.size() >= most_lines || random.chance(0.4F)))
        lines.erase(lines.begin() + random.below(lines.size()));
    lines.insert(lines.begin() + random.below(lines.size() + 1), target.invent(random));
    std::string input;
    for (const std::string& line : lines)
        input += line + '\n';
    return input.copy(data, most);
}
}
