#include "map/lettering.hpp"

#include <fmt/format.h>
#include <glm/common.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace kith::map {
namespace {

constexpr double letter_width = 0.58; ///< Of the font's size, on average.
constexpr double line_height = 1.1;
constexpr std::size_t most_names = 3000;

bool starts_a_letter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) != 0x80;
}

double letters_in(std::string_view text) {
    return static_cast<double>(std::count_if(text.begin(), text.end(), starts_a_letter));
}

std::string shortened(std::string text, double most_letters) {
    if (letters_in(text) <= most_letters)
        return text;
    std::size_t end = 0;
    while (letters_in(std::string_view(text).substr(0, end + 1)) < most_letters)
        ++end;
    return text.substr(0, end) + "…";
}

struct Label {
    std::vector<std::string_view> lines;
    double size_px = 0;
    Box box;
};

/// Breaks a name between words, if it then fits `room`.
std::optional<Label> fit(std::string_view name, const Box& room, double size_px) {
    const double most_letters = room.size().x / (size_px * letter_width);
    Label label{{}, size_px};
    Point2 extent{};
    while (!name.empty()) {
        std::size_t end = std::min(name.find(' ', 1), name.size());
        for (std::size_t next = end; next < name.size(); end = next) {
            next = std::min(name.find(' ', next + 1), name.size());
            if (letters_in(name.substr(0, next)) > most_letters)
                break;
        }
        label.lines.push_back(name.substr(0, end));
        name.remove_prefix(std::min(end + 1, name.size()));
        extent = {std::max(extent.x, letters_in(label.lines.back()) * size_px * letter_width),
                  extent.y + size_px * line_height};
        if (extent.x > room.size().x || extent.y > room.size().y)
            return std::nullopt;
    }
    label.box = {room.middle() - extent / 2.0, room.middle() + extent / 2.0};
    return label;
}

bool overlap(const Box& a, const Box& b) {
    return glm::all(glm::lessThan(a.low, b.high)) && glm::all(glm::lessThan(b.low, a.high));
}

/// A name stays well inside its place, and is larger only where there is plenty of room.
std::optional<Label> label_for(const Canvas& canvas, const Area& area) {
    const Box box = box_of(area.outline);
    const double area_m2 = area_inside(area.outline);
    // An outline that is turned or notched fills less of its box.
    const Point2 half = box.size() * 0.48 * std::sqrt(area_m2 / std::max(box.size().x * box.size().y, 0.01));
    const Box room{canvas.pixel(box.middle() - half), canvas.pixel(box.middle() + half)};
    const double side_px = std::sqrt(area_m2) * canvas.pixels_per_m();
    for (const double size_px : {15.0, 12.0, 10.0, 8.5, 7.5})
        if (side_px > size_px * 6 && (!area.parent || size_px < 9))
            if (std::optional<Label> label = fit(area.name, room, size_px))
                return label;
    return std::nullopt;
}

/// The longest of 1, 2 or 5 times a power of ten that is not above `most`.
double round_length(double most) {
    const double decade = std::pow(10, std::floor(std::log10(most)));
    return decade * (most >= 5 * decade ? 5 : most >= 2 * decade ? 2 : 1);
}

void draw_scale(Canvas& canvas, double pixels_per_m) {
    const double length_m = round_length((key_width_px - 70) / pixels_per_m);
    const double length_px = length_m * pixels_per_m;
    canvas.write(fmt::format(R"(<g stroke="#3d352e"><rect y="4" width="{0:.1f}" height="6" fill="#fff"/>)"
                             R"(<rect y="4" width="{1:.1f}" height="6"/></g>)",
                             length_px, length_px / 2));
    canvas.text({length_px + 8, 12}, 13,
                length_m < 1000 ? fmt::format("{:g} m", length_m) : fmt::format("{:g} km", length_m / 1000));
}

} // namespace

void draw_names(Canvas& canvas, const Scene& scene) {
    std::vector<std::pair<double, const Area*>> largest;
    for (const Area& area : scene.areas)
        if (!area.name.empty() && area.outline.size() > 2)
            largest.emplace_back(-area_inside(area.outline), &area);
    std::sort(largest.begin(), largest.end());

    canvas.write(R"(<g text-anchor="middle" stroke="#fffdf6" stroke-opacity="0.85" stroke-width="2.6" )"
                 R"(paint-order="stroke" pointer-events="none">)");
    std::vector<Box> taken;
    for (const auto& [size, area] : largest) {
        const std::optional<Label> label =
            taken.size() < most_names ? label_for(canvas, *area) : std::nullopt;
        if (!label ||
            std::any_of(taken.begin(), taken.end(), [&](const Box& box) { return overlap(box, label->box); }))
            continue;
        taken.push_back(label->box);
        Point2 baseline(label->box.middle().x, label->box.low.y + label->size_px * 0.85);
        for (const std::string_view line : label->lines) {
            canvas.text(baseline, label->size_px, line,
                        area->parent ? R"(font-style="italic" fill="#7a6f62" stroke="none")" : "");
            baseline.y += label->size_px * line_height;
        }
    }
    canvas.write("</g>\n");
}

void draw_key(Canvas& canvas, Point2 corner_px, double height_px, double zoom,
              std::span<const KeyEntry> places, std::span<const KeyEntry> people) {
    constexpr double row_px = 20;
    canvas.write(fmt::format(R"svg(<g transform="translate({:.1f} {:.1f}) scale({:.3f})">)svg", corner_px.x,
                             corner_px.y, zoom));
    draw_scale(canvas, canvas.pixels_per_m() / zoom);
    double y = row_px;
    const auto list = [&](std::string_view heading, std::span<const KeyEntry> entries, double corner_radius,
                          double end_px) {
        if (entries.empty())
            return;
        canvas.text({0, y += 1.6 * row_px}, 15, heading, R"(font-weight="bold")");
        for (std::size_t i = 0; i < entries.size(); ++i) {
            if ((y += row_px) + row_px > end_px && i + 1 < entries.size())
                return canvas.text({0, y}, 13, fmt::format("and {} more", entries.size() - i));
            canvas.write(fmt::format(
                R"(<rect y="{:.1f}" width="13" height="13" rx="{}" fill="{}" stroke="#7a6f62" stroke-width="0.6"/>)",
                y - 11, corner_radius, entries[i].fill));
            canvas.text({21, y}, 13, shortened(entries[i].name.empty() ? "other" : entries[i].name, 16));
            canvas.text({key_width_px - 24, y}, 12, std::to_string(entries[i].count),
                        R"(text-anchor="end" fill="#7a6f62")");
        }
    };
    list("People", people, 6.5, height_px / zoom / 2);
    list("Places", places, 2, height_px / zoom);
    canvas.write("</g>\n");
}

} // namespace kith::map
