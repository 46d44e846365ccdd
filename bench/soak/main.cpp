/// kith-soak: leaves one town to itself for decades, and fails if its society does not stay sound.
#include "../cities.hpp"
#include "../scene.hpp"
#include "growth.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <fstream>
#include <map>

namespace kith::bench {
namespace {

using Json = nlohmann::ordered_json;

constexpr int days_between_looks = 7;
constexpr std::uint32_t protected_people = 24;
/// Either way, from the opening price. The market's own limits are many thousand times wider.
constexpr double widest_price_swing = 20;

struct Options {
    std::string pack = "town";
    std::uint32_t population = 1000;
    std::uint64_t seed = 1;
    int years = 50;
    bool is_lived = false;
    std::string save;
};

struct Range {
    double least = std::numeric_limits<double>::max();
    double most = std::numeric_limits<double>::lowest();

    void take(double value) {
        least = std::min(least, value);
        most = std::max(most, value);
    }
};

class Soak {
public:
    explicit Soak(const Options& options)
        : options_(options),
          town_(open_city({.pack = options.pack, .seed = options.seed, .population = options.population})) {
        for (std::uint32_t i = 0; i < protected_people; ++i) {
            const std::uint32_t who = i * options.population / protected_people;
            send({{"command", "protect"},
                  {"person", who},
                  {"from", {"death", "leaving", "jail", "job_change"}}});
            jobs_[who] = ask(fmt::format("people/{}", who))["job"];
        }
    }

    void run() {
        const auto year_days = static_cast<int>(town_->world().rules.clock.days_in_year());
        const Tick day = town_->world().rules.clock.ticks_in(minutes_per_day);
        if (!options_.is_lived)
            send({{"command", "skip"}, {"hours", 24 * year_days * options_.years}, {"abridged", true}});
        for (int year = 0; year < options_.years; ++year) {
            for (int left = year_days; left > 0; left -= days_between_looks) {
                seconds_ += seconds_for([&] { town_->step(std::min(left, days_between_looks) * day); });
                look();
            }
            heaps_mb_.values.push_back(heap_mb() - heap_before_mb_);
            saves_.take(town_->snapshot(SaveKind::state));
        }
        require(people_.least >= options_.population / 2.0, "the population halved");
        require(people_.most <= options_.population * 2.0, "the population doubled");
        require(prices_.least > 1 / widest_price_swing && prices_.most < widest_price_swing,
                "a price ran away");
        require(working_.least > 0.5, "at some time most adults did not work");
        require(heaps_mb_.levels_off(), "memory went on growing");
        std::ranges::copy(saves_.faults(), std::back_inserter(faults_));
    }

    std::string save() const { return encode_save(town_->snapshot(SaveKind::state)); }

    /// True if the town stayed sound.
    bool report() const {
        const Json society = ask("society");
        fmt::print("seed {}: {} years of {} people, {} at {:.1f} years a minute\n"
                   "  people {} to {}; {} born, {} dead, {} emigrated\n"
                   "  adults in work {:.0f}% to {:.0f}%; prices {:.2f} to {:.2f} times the opening\n"
                   "  by fifths of the run, memory {:.1f} MB; save {:.2f} MB\n{}  {}\n",
                   options_.seed, options_.years, options_.population,
                   options_.is_lived ? "lived" : "abridged", options_.years * 60 / seconds_, people_.least,
                   people_.most, society["births"].dump(), society["deaths"].dump(),
                   society["emigrants"].dump(), working_.least * 100, working_.most * 100, prices_.least,
                   prices_.most, fmt::join(heaps_mb_.by_fifths(), ", "),
                   fmt::join(saves_.whole_mb.by_fifths(), ", "), saves_.account(),
                   faults_.empty() ? "sound" : fmt::format("UNSOUND: {}", fmt::join(faults_, "; ")));
        return faults_.empty();
    }

private:
    static std::string text_of(const Reply& reply) {
        if (reply.outcome != Outcome::done)
            throw std::runtime_error(reply.text);
        return reply.text;
    }
    void send(const Json& command) { text_of(town_->command(command.dump())); }
    Json ask(const std::string& path) const { return Json::parse(text_of(town_->query(path))); }

    void require(bool holds, const std::string& fault) {
        if (!holds && std::ranges::count(faults_, fault) == 0)
            faults_.push_back(fault);
    }

    void look() {
        const Json figures = ask("society")["figures"];
        people_.take(figures["town.people"]);
        working_.take(figures["town.working"]);
        const Json wares = ask("society/market")["wares"];
        for (const Json& ware : wares)
            prices_.take(ware["price"].get<double>() / ware["opening_price"].get<double>());
        require(town_->world().ledger.is_balanced(), "the ledger did not balance");
        for (const auto& [who, job] : jobs_) {
            const std::string path = fmt::format("people/{}", who);
            require(town_->query(path).outcome == Outcome::done && ask(path)["job"] == job &&
                        ask(path + "/standing")["confined"] == false,
                    fmt::format("person {} was not protected", who));
        }
    }

    const Options& options_;
    double heap_before_mb_ = heap_mb();
    std::unique_ptr<Simulation> town_;
    std::map<std::uint32_t, Json> jobs_; ///< Of those who are protected.
    Range people_;
    Range working_;
    Range prices_;
    Yearly heaps_mb_; ///< At the end of each year.
    SaveGrowth saves_;
    double seconds_ = 0;
    std::vector<std::string> faults_;
};

int soak(int count, char** arguments) {
    constexpr int bad_usage = 2;
    Options options;
    CLI::App app("Leaves a town to itself, and exits 1 if its society does not stay sound.", "kith-soak");
    app.option_defaults()->always_capture_default();
    app.add_option("--pack", options.pack, "One that extends 'society'");
    app.add_option("--population", options.population, "At its founding")
        ->check(CLI::Range(protected_people, 1'000'000U));
    app.add_option("--seed", options.seed, "Of the world");
    app.add_option("--years", options.years, "Of the pack's calendar")->check(CLI::Range(1, 300));
    app.add_flag("--lived", options.is_lived,
                 "People choose each action, and do not follow the pack's routine");
    app.add_option("--save", options.save, "Where to save the world at the end, for 'kith chronicle --load'");
    try {
        app.parse(count, arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : bad_usage;
    }
    Soak soak(options);
    soak.run();
    const bool is_sound = soak.report();
    if (!options.save.empty() &&
        !(std::ofstream(options.save, std::ios::binary) << soak.save() << std::flush))
        throw std::runtime_error(fmt::format("'{}' cannot be written", options.save));
    return is_sound ? 0 : 1;
}

} // namespace
} // namespace kith::bench

int main(int count, char** arguments) {
    try {
        return kith::bench::soak(count, arguments);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "kith-soak: %s\n", error.what());
        return 1;
    }
}
