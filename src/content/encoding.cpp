#include "content/encoding.hpp"

#include "content/words.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace kith {

namespace {

using namespace std::string_view_literals;

constexpr char32_t replacement = 0xFFFD;
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

void append_utf8(std::string& text, char32_t code) {
    if (code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
        code = replacement;
    const int following = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    constexpr std::array<char32_t, 4> lead{0x00, 0xC0, 0xE0, 0xF0};
    text += static_cast<char>(lead[following] | code >> (6 * following));
    for (int i = following - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code >> (6 * i) & 0x3F));
}

char32_t from_windows_1252(unsigned char byte) {
    // It differs from Latin-1 in these 32 places only.
    constexpr std::u16string_view from_0x80 = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    static_assert(from_0x80.size() == 32);
    return byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;
}

/// UTF-8 with a few stray bytes keeps its good characters. Anything else is Windows-1252 throughout, where
/// two letters may form a UTF-8 character by chance.
std::string from_bytes(std::string_view bytes) {
    std::size_t good = 0;
    std::size_t stray = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t length = (bytes[at] & 0x80) == 0 ? 1 : utf8_length(bytes.substr(at));
        good += length > 1;
        stray += length == 0;
        at += std::max<std::size_t>(length, 1);
    }
    if (stray == 0)
        return std::string(bytes);

    std::string text;
    while (!bytes.empty()) {
        const std::size_t length = good >= stray ? utf8_length(bytes) : 0;
        if (length == 0)
            append_utf8(text, from_windows_1252(static_cast<unsigned char>(bytes.front())));
        text += bytes.substr(0, length);
        bytes.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return text;
}

std::string from_units(std::string_view bytes, std::size_t width, bool is_big_endian) {
    const auto unit = [&](std::size_t at) {
        char32_t code = 0;
        for (std::size_t i = 0; i < width && at + width <= bytes.size(); ++i)
            code = code << 8 | static_cast<unsigned char>(bytes[at + (is_big_endian ? i : width - 1 - i)]);
        return code;
    };
    std::string text;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
        char32_t code = unit(at);
        if ((code & ~0x3FFU) == 0xD800 && (unit(at + width) & ~0x3FFU) == 0xDC00) {
            at += width;
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at) & 0x3FF));
        }
        append_utf8(text, code);
    }
    return text;
}

std::string from_any(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv) || bytes.starts_with("\0\0\xFE\xFF"sv))
        return from_units(bytes, 4, bytes.front() == 0);
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return from_units(bytes, 2, bytes.front() == '\xFE');

    // Keys, separators and line ends are ASCII, so unmarked UTF-16 shows as zeros on one side of each pair.
    const std::string_view start = bytes.substr(0, 256);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at < start.size(); ++at)
        zeros[at % 2] += start[at] == 0;
    const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
    if (more > start.size() / 32 + 1 && more > fewer * 2)
        return from_units(bytes, 2, zeros[0] > zeros[1]);
    return from_bytes(bytes.substr(bytes.starts_with(utf8_mark) ? utf8_mark.size() : 0));
}

void end_lines_with_lf(std::string& text) {
    std::size_t kept = std::min(text.find('\r'), text.size());
    for (std::size_t at = kept; at < text.size(); ++at)
        if (text[at] != '\r' || text[at + 1] != '\n')
            text[kept++] = text[at] == '\r' ? '\n' : text[at];
    text.resize(kept);
}

/// Text copied from a Markdown page may bring its fences along. Their lines stay, so that line numbers do.
void clear_fences(std::string& text) {
    constexpr std::string_view fence = "```";
    const std::size_t last_line = text.rfind('\n', text.find_last_not_of(" \n")) + 1;
    if (!text.starts_with(fence) || last_line == 0 ||
        trimmed(std::string_view(text).substr(last_line)) != fence)
        return;
    text.erase(last_line);
    text.erase(0, text.find('\n'));
}

} // namespace

std::size_t utf8_length(std::string_view text) {
    const auto byte = [&](std::size_t at) {
        return at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
    };
    const int lead = byte(0);
    if (lead < 0x80)
        return text.empty() ? 0 : 1;
    const std::size_t length = lead < 0xC2 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : lead < 0xF5 ? 4 : 0;
    for (std::size_t at = 1; at < length; ++at)
        if ((byte(at) & 0xC0) != 0x80)
            return 0;
    const bool is_overlong = (lead == 0xE0 && byte(1) < 0xA0) || (lead == 0xF0 && byte(1) < 0x90);
    const bool is_no_character = (lead == 0xED && byte(1) >= 0xA0) || (lead == 0xF4 && byte(1) >= 0x90);
    return is_overlong || is_no_character ? 0 : length;
}

bool fits_limit(std::string_view bytes, std::size_t most_bytes, const std::string& file,
                Diagnostics& diagnostics) {
    if (bytes.size() > most_bytes)
        diagnostics.error({file}, fmt::format("this is over the limit of {} MiB", most_bytes >> 20),
                          "split it or trim it");
    return bytes.size() <= most_bytes;
}

bool is_utf8(std::string_view text) {
    while (!text.empty()) {
        const std::size_t length = (text.front() & 0x80) == 0 ? 1 : utf8_length(text);
        if (length == 0)
            return false;
        text.remove_prefix(length);
    }
    return true;
}

std::optional<std::string> decode_text(std::string_view bytes, std::size_t most_bytes,
                                       const std::string& file, Diagnostics& diagnostics) {
    if (!fits_limit(bytes, most_bytes, file, diagnostics))
        return std::nullopt;
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        diagnostics.error({file}, "this is a workbook or an archive, not text",
                          "export it as text; in a spreadsheet, save as 'CSV UTF-8'");
        return std::nullopt;
    }
    std::string text = from_any(bytes);
    if (text.starts_with(utf8_mark))
        text.erase(0, utf8_mark.size());
    if (text.ends_with('\x1A')) // DOS programs end a file with Ctrl-Z.
        text.pop_back();
    end_lines_with_lf(text);
    clear_fences(text);

    const auto control = std::find_if(text.begin(), text.end(), [](unsigned char byte) {
        return byte < ' ' && (byte < '\t' || byte > '\r');
    });
    if (control == text.end())
        return text;
    diagnostics.error({file, 1 + static_cast<int>(std::count(text.begin(), control, '\n'))},
                      fmt::format("this is not text: it holds the control character {:#04x}", int{*control}),
                      "remove it, or save the file again as UTF-8 text");
    return std::nullopt;
}

} // namespace kith
