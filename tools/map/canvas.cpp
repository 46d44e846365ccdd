#include "map/canvas.hpp"

#include "core/hash.hpp"
#include "core/random.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iterator>

namespace kith::map {

std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        if (letter == '&')
            safe += "&amp;";
        else if (letter == '<')
            safe += "&lt;";
        else if (letter == '>')
            safe += "&gt;";
        else if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f')
            safe += fmt::format("&#x{:x};", 0x2400 + std::min<int>(letter, '!'));
        else
            safe += letter;
        // U+FFFE and U+FFFF are valid in JSON but not in XML, and become U+FFFD.
        if (safe.ends_with("\xef\xbf\xbe") || safe.ends_with("\xef\xbf\xbf"))
            safe.back() = '\xbd';
    }
    return safe;
}

double shade_of(std::string_view name, int draw) {
    constexpr std::uint64_t palette = 212367708; // Any seed works; with this one, parks are green.
    return Random(palette, hash_bytes(name.data(), name.size()), "colour a name", draw).unit();
}

std::string colour(double hue_degrees, double saturation, double lightness) {
    const auto channel = [&](double offset) {
        const double sector = std::fmod(offset + hue_degrees / 30, 12);
        const double swing = saturation * std::min(lightness, 1 - lightness);
        return std::lround(255 *
                           (lightness - swing * std::clamp(std::min(sector - 3, 9 - sector), -1.0, 1.0)));
    };
    return fmt::format("#{:02x}{:02x}{:02x}", channel(0), channel(8), channel(4));
}

void Canvas::shapes(std::span<const Ring> rings, std::string_view style, std::string_view tooltip) {
    constexpr std::size_t most_rings_a_path = 20'000; // XML readers refuse very long attributes.
    while (!rings.empty()) {
        const std::size_t count = std::min(rings.size(), most_rings_a_path);
        fmt::format_to(std::back_inserter(svg_), "<path {} d=\"", style);
        for (const Ring& ring : rings.first(count)) {
            for (std::size_t i = 0; i < ring.size(); ++i) {
                const Point2 corner = pixel(ring[i]);
                fmt::format_to(std::back_inserter(svg_), "{}{:.1f} {:.1f}{}", i == 0 ? 'M' : ' ', corner.x,
                               corner.y, i + 1 == ring.size() ? "Z" : "");
            }
        }
        svg_ += '"';
        close("path", tooltip);
        rings = rings.subspan(count);
    }
}

void Canvas::dot(Point2 centre_px, double radius_px, std::string_view fill, std::string_view tooltip) {
    svg_ += fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{:.1f}" fill="{}")", centre_px.x, centre_px.y,
                        radius_px, fill);
    close("circle", tooltip);
}

void Canvas::text(Point2 baseline_px, double size_px, std::string_view words, std::string_view style) {
    svg_ += fmt::format("<text x=\"{:.1f}\" y=\"{:.1f}\" font-size=\"{:.1f}\" {}>{}</text>\n", baseline_px.x,
                        baseline_px.y, size_px, style, escaped(words));
}

void Canvas::close(std::string_view element, std::string_view tooltip) {
    svg_ += tooltip.empty() ? "/>\n" : fmt::format("><title>{}</title></{}>\n", escaped(tooltip), element);
}

} // namespace kith::map
