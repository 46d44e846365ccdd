/// Whether a world's state stops growing, judged from a snapshot of each year.
#pragma once

#include "sim/save.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace kith::bench {

/// By then the chronicle is full, and those who founded the town have had time to fill their memories.
constexpr std::size_t settled_after_years = 30;
constexpr double most_later_growth = 1.15;

/// A figure for each year.
struct Yearly {
    std::vector<double> values;

    bool has_settled() const { return values.size() > settled_after_years; }
    // Once it has.
    double early_peak() const {
        return *std::max_element(values.begin(), values.begin() + settled_after_years);
    }
    double later_peak() const {
        return *std::max_element(values.begin() + settled_after_years, values.end());
    }

    bool levels_off() const { return !has_settled() || later_peak() <= early_peak() * most_later_growth; }

    std::vector<double> by_fifths() const {
        std::vector<double> ends;
        for (std::size_t fifth = 1; fifth <= 5; ++fifth)
            ends.push_back(values[(values.size() * fifth - 1) / 5]);
        return ends;
    }
};

/// Two parts of a save swell and shrink over decades, so their bytes tell nothing of a leak, and each is held
/// to what bounds it instead. The city's stills are thinned by half at a count. The paths of stories are
/// forgotten at an age, and so follow the death rate, which climbs as the founders grow old.
class SaveGrowth {
public:
    void take(Snapshot snapshot) {
        whole_mb.values.push_back(megabytes_of(snapshot.root));
        Column& tables = *snapshot.root.find("tables");
        Column& stills = *tables.find("city.stills");
        stills_.values.push_back(static_cast<double>(stills.bits(0)));
        leave_out(stills);
        Column* paths = tables.find("psyches.lore.rows.tellings");
        stalest_path_s_.values.push_back(paths != nullptr ? staleness_s(*paths, tables) : 0);
        if (paths != nullptr)
            leave_out(*paths);
        rest_mb_.values.push_back(megabytes_of(snapshot.root));
        for (Column& table : tables.parts) {
            Yearly& sizes = tables_mb_[table.name];
            sizes.values.push_back(megabytes_of({.rows = 1, .parts = {std::move(table)}}));
        }
    }

    std::vector<std::string> faults() const {
        std::vector<std::string> faults;
        if (!stills_.levels_off())
            faults.emplace_back("the city's stills were not thinned");
        if (!stalest_path_s_.levels_off())
            faults.emplace_back("the paths of old stories were not forgotten");
        if (!rest_mb_.levels_off())
            faults.emplace_back("the save went on growing");
        return faults;
    }

    /// A line on what has grown since it settled, or nothing before then.
    std::string account() const {
        if (!rest_mb_.has_settled())
            return "";
        const auto gain_mb = [](const auto& table) {
            return table.second.later_peak() - table.second.early_peak();
        };
        const auto& most = *std::ranges::max_element(tables_mb_, {}, gain_mb);
        return fmt::format(
            "  without stills and paths, the save's peak moved {:+.1f}% after year {}; '{}' gained "
            "most, {:.0f} kB\n",
            100 * (rest_mb_.later_peak() / rest_mb_.early_peak() - 1), settled_after_years, most.first,
            gain_mb(most) * 1000);
    }

    Yearly whole_mb;

private:
    static double megabytes_of(const Column& root) {
        return static_cast<double>(seal(root, save_file).size()) / 1e6;
    }

    static void leave_out(Column& column) { column = {.name = column.name, .rows = column.rows}; }

    /// The longest that any story which still has its path has gone untold.
    static double staleness_s(const Column& paths, const Column& tables) {
        const Column* seconds = tables.find("psyches.lore.rows.tellings.second");
        const std::uint64_t now_s = tables.find("now")->bits(0) / ticks_per_second;
        std::uint64_t stalest_s = 0;
        for (std::size_t story = 0, end = 0; story < paths.rows; ++story)
            if (const std::size_t length = paths.bits(story); length > 0) {
                end += length;
                stalest_s = std::max(stalest_s, now_s - seconds->bits(end - 1));
            }
        return static_cast<double>(stalest_s);
    }

    Yearly stills_;
    Yearly stalest_path_s_;
    Yearly rest_mb_;
    std::map<std::string, Yearly> tables_mb_; ///< Of that rest.
};

} // namespace kith::bench
