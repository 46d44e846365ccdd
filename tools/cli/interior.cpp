/// `kith interior`.
#include "map/interior.hpp"
#include "cli/saves.hpp"
#include "cli/terminal.hpp"

#include <fmt/core.h>
#include <kith/import.h>

#include <algorithm>
#include <charconv>
#include <filesystem>

namespace kith::cli {
namespace {

constexpr std::array plan_counts{"rooms", "furniture", "unreachable", "overlaps"};

Json tastes_asked(const Options& options, const Json& known) {
    Json tastes = Json::object();
    for (const std::string& setting : options.tastes) {
        const std::string name = setting.substr(0, setting.find('='));
        const char* const end = setting.data() + setting.size();
        double value = 1;
        if (name.size() < setting.size())
            if (const auto read = std::from_chars(setting.data() + name.size() + 1, end, value);
                read.ec != std::errc() || read.ptr != end || !(std::abs(value) <= 1e6))
                throw Failure(
                    fmt::format("--taste: '{}' gives no number; write one such as wealth=0.9", setting),
                    bad_usage);
        if (std::ranges::count(known, Json(name)) == 0)
            throw Failure(
                fmt::format("--taste: there is no taste '{}'; the pack has {}", name, text_of(known)),
                bad_usage);
        tastes[name] = value;
    }
    return tastes;
}

/// Its number keeps it apart from others of the same name, and whatever the name is, it stays in the folder.
std::string file_for(const std::string& folder, std::size_t number, const std::string& name,
                     const char* extension) {
    constexpr std::size_t longest = 48;
    std::string plain;
    for (const char letter : name.substr(0, longest))
        if (std::isalnum(static_cast<unsigned char>(letter)) != 0 &&
            static_cast<unsigned char>(letter) < 0x80)
            plain += letter;
        else if (!plain.ends_with('-'))
            plain += '-';
    return (std::filesystem::path(folder) / fmt::format("{}-{}{}", number, plain, extension)).string();
}

class Surveyor {
public:
    Surveyor(const Options& options, Session& session)
        : options_(options), session_(session), catalogue_(session.query_text("interiors/catalogue")) {
        const Json catalogue = Json::parse(catalogue_);
        common_ = {{"command", "plan_interior"}, {"tastes", tastes_asked(options, catalogue["tastes"])}};
        if (!options.person.empty())
            common_["person"] = session.query("people/" + escaped(options.person))["id"];
        read_ = Json::parse(unwrap(
            kith_read_footprints(options.footprints.c_str(), text_of(catalogue["building_tags"]).c_str())));
        for (const char* key : plan_counts)
            totals_[key] = 0;
        for (const auto& place : catalogue["places"].items())
            places_.push_back(place.key());
        if (!options.kind.empty() && std::ranges::count(places_, Json(options.kind)) == 0)
            throw Failure(
                fmt::format("--kind: the pack has no place '{}'; it has {}", options.kind, text_of(places_)),
                bad_usage);
    }

    Json survey() {
        for (const std::string& folder : {options_.svg, options_.gltf})
            if (std::error_code error;
                !folder.empty() && (std::filesystem::create_directories(folder, error), error))
                throw Failure(fmt::format("{}: the folder cannot be made ({})", folder, error.message()));
        Progress progress;
        const Json& footprints = read_["footprints"];
        for (std::size_t i = 0; i < footprints.size(); ++i) {
            if (progress.is_due())
                progress.show(static_cast<double>(i) / static_cast<double>(footprints.size()), "Planning");
            plan(footprints[i], i + 1);
        }
        Json answer{{"buildings", plans_.size()}};
        answer.update(totals_);
        answer.update(
            {{"ms", total_ms_}, {"left_out", left_out_}, {"warnings", read_["warnings"]}, {"plans", plans_}});
        return answer;
    }

private:
    void warn(const Json& footprint, const std::string& message) {
        const std::size_t remedy = std::min(message.find("; "), message.size());
        read_["warnings"].push_back({{"file", options_.footprints},
                                     {"line", footprint["line"]},
                                     {"problem", fmt::format("'{}': {}", footprint["name"].get<std::string>(),
                                                             message.substr(0, remedy))},
                                     {"remedy", message.substr(std::min(remedy + 2, message.size()))}});
    }

    void plan(const Json& footprint, std::size_t number) {
        Json asked = common_;
        asked.update({{"outline", footprint["outline"]},
                      {"courtyards", footprint["courtyards"]},
                      {"seed", number},
                      {"storeys", options_.storeys.value_or(footprint["storeys"])},
                      {"counts_only", true}});
        if (const Json kind = options_.kind.empty() ? footprint["kind"] : Json(options_.kind);
            std::ranges::count(places_, kind) > 0)
            asked["kind"] = kind;
        Json made;
        const auto began = std::chrono::steady_clock::now();
        try {
            made = session_.command(asked);
        } catch (const Failure& failure) {
            return warn(footprint, failure.what());
        }
        const double ms =
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count();
        total_ms_ += ms;
        Json row{{"name", footprint["name"]},        {"kind", asked.value("kind", Json())},
                 {"storeys", made["storey_count"]},  {"floor_area", made["floor_area"]},
                 {"solid_area", made["solid_area"]}, {"ms", ms}};
        for (const char* key : plan_counts) {
            row[key] = made[key];
            totals_[key] = totals_[key].get<std::int64_t>() + made[key].get<std::int64_t>();
        }
        for (const auto& item : made["left_out"].items())
            left_out_[item.key()] = left_out_.value(item.key(), 0) + item.value().get<int>();
        for (const Json& note : made["notes"])
            warn(footprint, note);
        write_files(std::move(asked), number, row);
        plans_.push_back(std::move(row));
    }

    void write_files(Json asked, std::size_t number, Json& row) {
        if (options_.svg.empty() && options_.gltf.empty())
            return;
        asked["counts_only"] = false;
        const std::string name = row["name"];
        // The upper storeys of a tall building are much alike, so its plan shows one.
        constexpr int most_drawn = 3;
        Json storeys = Json::array();
        const int count = row["storeys"];
        const int drawn = count <= most_drawn ? count : 2;
        for (int storey = 0; storey < (options_.gltf.empty() ? drawn : count); ++storey) {
            asked["storey"] = storey;
            storeys.push_back(std::move(session_.command(asked)["storeys"][0]));
        }
        if (!options_.gltf.empty())
            write_file(row["gltf"] = file_for(options_.gltf, number, name, ".glb"),
                       model_interior(name, text_of(storeys), catalogue_));
        storeys.erase(storeys.begin() + drawn, storeys.end());
        if (!options_.svg.empty())
            write_file(row["svg"] = file_for(options_.svg, number, name, ".svg"),
                       draw_interior(name, text_of(storeys), catalogue_));
    }

    const Options& options_;
    Session& session_;
    std::string catalogue_;
    Json common_;
    Json read_;
    Json places_ = Json::array();
    Json totals_;
    Json left_out_ = Json::object();
    Json plans_ = Json::array();
    double total_ms_ = 0;
};

void print_survey(const Json& answer) {
    constexpr std::size_t most_named = 6;
    print_line(fmt::format("Planned {} in {} ms: {} and {}", counted(answer["buildings"], "building"),
                           with_commas(std::llround(answer["ms"].get<double>())),
                           counted(answer["rooms"], "room"), counted(answer["furniture"], "piece")));
    const std::string flaws = fmt::format("{} unreachable, {} overlapping", answer["unreachable"].dump(),
                                          answer["overlaps"].dump());
    print_line(answer["unreachable"] == 0 && answer["overlaps"] == 0 ? good(flaws) : bad(flaws));
    std::vector<std::pair<std::int64_t, std::string>> missing;
    for (const auto& item : answer["left_out"].items())
        missing.emplace_back(item.value(), item.key());
    std::ranges::sort(missing, std::greater());
    std::string list;
    for (std::size_t i = 0; i < std::min(missing.size(), most_named); ++i)
        list += fmt::format("{}{} {}", i > 0 ? ", " : "", with_commas(missing[i].first),
                            printable(missing[i].second));
    if (!missing.empty())
        print_line(faint(fmt::format("Left out for want of room: {}{}", list,
                                     missing.size() > most_named ? ", and more that --json lists" : "")));
}

} // namespace

int interior_command(const Options& options) {
    Session session(options, Session::Contents::everything, saved_origin(options));
    const Json answer = Surveyor(options, session.require_world()).survey();
    if (!answer["warnings"].empty())
        print_error(lines_of(answer["warnings"]));
    if (answer["buildings"] == 0)
        throw Failure(fmt::format(
            "{}: no footprint in it could be planned; give GeoJSON polygons, in degrees or in metres",
            options.footprints));
    if (options.json)
        print_line(text_of(answer));
    else
        print_survey(answer);
    return 0;
}

} // namespace kith::cli
