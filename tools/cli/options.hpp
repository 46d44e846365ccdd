/// What the user asked for, and the command that does each thing. Each returns the exit status.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

namespace kith::cli {

struct Options {
    std::string program; ///< As it was started.
    std::string pack;
    bool json = false;

    std::optional<std::uint64_t> seed;
    std::optional<std::int64_t> population;
    int threads = 0; ///< 0 for one a core.
    std::string simd = "best";

    std::optional<double> years;
    bool is_abridged = false;
    bool is_lived = false;
    std::optional<double> days;
    std::optional<std::int64_t> ticks;
    std::string until;
    std::vector<std::string> observers;
    std::string scenario;
    std::string events;
    std::string follow;
    std::string commands;
    bool is_realtime = false;
    std::string from;
    bool is_inspected = false;
    std::optional<int> inspect_port;
    std::string inspect_address;

    std::string load;
    std::string save;
    std::string record;
    std::string store;
    std::int64_t hash_ticks = 0; ///< 0 to go by the population.
    double record_limit_mb = 256;
    double snapshot_every_s = 60;

    std::string models; ///< Empty for whatever has been pulled.
    std::string style;
    std::optional<std::int64_t> most_choices;
    std::optional<std::int64_t> distill_every;
    bool is_afresh = false;

    std::string level;
    std::string queries;
    std::vector<std::string> sounds;
    std::string sounds_folder;
    std::string route; ///< Empty for whichever is sure.
    bool is_explained = false;
    std::string profile;
    std::string path;
    std::string svg;
    std::string out;
    std::string page;
    std::string person;
    std::string player = "Visitor";
    int top = 10;
    std::optional<std::uint32_t> event;
    bool shows_history = false;
    std::string footprints;
    std::string gltf;
    std::string kind;
    std::optional<int> storeys;
    std::vector<std::string> tastes;
};

/// Its text is ready for the user.
struct Failure : std::runtime_error {
    explicit Failure(const std::string& message, int exit_status = 1)
        : std::runtime_error(message), status(exit_status) {}
    int status;
};

constexpr int bad_usage = 2;
constexpr std::int64_t most_ticks = 200'000'000'000;

int new_command(const Options& options);
int check_command(const Options& options);
int bake_command(const Options& options);
int run_command(const Options& options);
int replay_command(const Options& options);
int path_command(const Options& options);
int query_command(const Options& options);
int recall_command(const Options& options);
int chronicle_command(const Options& options);
int talk_command(const Options& options);
int speak_command(const Options& options);
int order_command(const Options& options);
int map_command(const Options& options);
int interior_command(const Options& options);
int distill_command(const Options& options);
int list_models_command(const Options& options);
int pull_models_command(const Options& options);
int doctor_command(const Options& options);
int reference_command(const Options& options);

} // namespace kith::cli
