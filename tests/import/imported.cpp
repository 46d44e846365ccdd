#include "import/imported.hpp"

#include "content/bind.hpp"
#include "core/files.hpp"

#include <algorithm>
#include <sstream>

namespace kith::test {

namespace {

LevelSource base_source() {
    Diagnostics diagnostics;
    const Node file =
        parse_yaml(contents_of(source_folder() / "packs/base/level.yaml"), "level.yaml", diagnostics);
    LevelSource source;
    bind_node(*file.find("level"), source, "level", diagnostics);
    EXPECT_EQ(diagnostics.error_lines(), "");
    return source;
}

} // namespace

bool Imported::is_blocked(Point2 point) const {
    const auto holds = [&](const Outline& outline) { return contains(outline, point); };
    return std::any_of(blocks.begin(), blocks.end(), [&](const Block& block) {
        return holds(block.outline) && std::none_of(block.holes.begin(), block.holes.end(), holds);
    });
}

double Imported::blocked_area_m2() const {
    double area = 0;
    for (const Block& block : blocks) {
        area += area_of(block.outline);
        for (const Outline& hole : block.holes)
            area -= area_of(hole);
    }
    return area;
}

const LevelPlace& Imported::place(std::string_view name) const {
    const auto found =
        std::find_if(places.begin(), places.end(), [&](const LevelPlace& one) { return one.name == name; });
    if (found == places.end())
        throw std::out_of_range("there is no place called " + std::string(name) + "\n" +
                                diagnostics.error_lines());
    return *found;
}

std::string Imported::remarks() const {
    std::string lines;
    for (const std::vector<Diagnostic>* list : {&diagnostics.warnings(), &diagnostics.notes()})
        for (const Diagnostic& remark : *list)
            lines += to_string(remark) + "\n";
    return lines;
}

Imported import_file(const std::filesystem::path& path, std::string_view keys) {
    static const LevelSource base = base_source();
    LevelSource source = base;
    Imported imported;
    const Node written = parse_yaml(keys, "pack.yaml", imported.diagnostics);
    bind_node(written.find("level") != nullptr ? *written.find("level") : written, source, "level",
              imported.diagnostics);
    static_cast<Level&>(imported) = import_level(path, source, imported.diagnostics);
    return imported;
}

Imported import_bytes(const std::string& name, std::string_view bytes, std::string_view keys) {
    const Scratch scratch;
    return import_file(scratch.write(name, bytes), keys);
}

std::string contents_of(const std::filesystem::path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part) {
    return text.replace(text.find(old_part), old_part.size(), new_part);
}

std::string to_base64(std::string_view bytes) {
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const auto byte = [&](std::size_t i) {
            return i < bytes.size() ? static_cast<unsigned char>(bytes[i]) : 0;
        };
        const int digit = (byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63;
        text += "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"[digit];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

testing::AssertionResult succeeds(const Imported& level) {
    return testing::AssertionResult(!level.diagnostics.failed()) << level.diagnostics.error_lines();
}

testing::AssertionResult fails_with(const Imported& level, std::string_view words) {
    for (const Diagnostic& error : level.diagnostics.errors())
        if (to_string(error).find(words) != std::string::npos && !error.remedy.empty())
            return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the errors are: " << level.diagnostics.error_lines();
}

testing::AssertionResult remarks_on(const Imported& level, std::string_view words) {
    return testing::AssertionResult(level.remarks().find(words) != std::string::npos) << level.remarks();
}

testing::AssertionResult is_near(Point actual, Point expected, double within_m) {
    return testing::AssertionResult(glm::distance(actual, expected) <= within_m)
           << "it is at " << to_json(actual);
}

} // namespace kith::test
