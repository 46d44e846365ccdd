/// A pack, read, laid over others, bound, and compiled by every module. The parts of an input are parted by
/// `---`. The first is its pack.yaml, which may extend `under`, `base` or any other shipped pack.
#include "fuzz/target.hpp"
#include "sim/assembly.hpp"

#include <algorithm>

namespace kith::fuzz {
namespace {

bool names_the_outside(const Node& node) {
    return leads_outside(node.scalar) || std::ranges::any_of(node.items, names_the_outside);
}

/// Only `extends` makes the reader open a file, since no level is laid here.
bool extends_the_outside(const PackFile& file) {
    Diagnostics ignored;
    const Node document = parse_yaml(file.bytes, file.path, ignored);
    return std::ranges::any_of(document.items, names_the_outside);
}

void feed_pack(std::string_view input) {
    constexpr std::array names{"pack.yaml", "under/pack.yaml", "more.yaml", "people.csv", "memories.csv"};
    Settings settings;
    settings.pack = (scratch_folder() / "pack").string();
    settings.shipped = {std::filesystem::path(KITH_SOURCE_DIR) / "packs"};
    const Strings parts = split(input, "\n---\n");
    for (std::size_t i = 0; i < std::min(parts.size(), names.size()); ++i)
        settings.files.push_back({settings.pack + '/' + names[i], parts[i]});
    if (std::ranges::any_of(settings.files, extends_the_outside))
        return;

    Diagnostics diagnostics;
    const bool is_compiled = Assembly({}, {}, {}).compile(settings, diagnostics).has_value();
    expect(is_compiled || diagnostics.failed(), "a pack that does not compile has a fault");
    expect_readable(diagnostics);
}

/// Whole files are slow to read, so each is cut where a top-level key or a paragraph begins.
Strings pack_seeds() {
    constexpr std::size_t longest = 1500;
    Strings seeds{
        "extends: under\nremove: [needs.eat]\nneeds: {rest: {<<: &a {decay: 1}}, fun: *a}\n---\n"
        "needs: {eat: 0.1, rest: 2}\n---\npopulation: 3\n---\nname,age\nAnn,30\n---\nperson,text\nAnn,Rain"};
    for (const std::string& file : files_in("packs", ".yaml")) {
        std::string heading;
        for (const std::string& paragraph : split(file, "\n\n")) {
            std::string seed = paragraph.starts_with(' ') ? heading : "";
            for (const std::string& line : split(paragraph, "\n")) {
                if (!line.empty() && line[0] != ' ' && line[0] != '#')
                    heading = line + '\n';
                if (seed.size() + line.size() < longest && !line.starts_with('#'))
                    seed += line + '\n';
            }
            seeds.push_back(seed);
        }
    }
    return joined({seeds, holding(literals_in("tests/content", ".cpp"), ": "),
                   holding(literals_in("tests/sim", ".cpp"), "extends: base")});
}

Strings pack_words() {
    Strings words = split("1e38 -1 65536 4294967296 .nan ~ [] {} &a *a <<: !!str ? | >-", " ");
    for (const Assembly assembly({}, {}, {}); const Section& section : assembly.sections) {
        words.push_back('\n' + std::string(section.key) + ": ");
        add_names(*section.type, words);
    }
    return words;
}

} // namespace

const Target packs_target{feed_pack, pack_seeds, pack_words};

} // namespace kith::fuzz
