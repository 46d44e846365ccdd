/// Plays the part of a game that sends every command there is. It draws them from their field descriptions,
/// so a new module's are sent with no change here.
#pragma once

#include "core/random.hpp"
#include "sim/simulation.hpp"

#include <map>

namespace kith::test {

class Improviser {
public:
    explicit Improviser(std::uint64_t seed) : random_(seed, 0, "improviser") {}

    /// Tries commands of one type until the world takes one, and returns that. Nothing if it never does.
    std::optional<std::string> play(const CommandType& type, Simulation& simulation);
    /// The same, but each try goes to `send`, which says whether it was taken.
    std::optional<std::string> play(const CommandType& type, const Simulation& simulation, int most_tries,
                                    const std::function<bool(const std::string& command)>& send);

    Random& random() { return random_; }

private:
    using Words = std::vector<std::string>;

    void look_at(const Simulation& simulation);
    std::string draw(const Type& type, const Field& field, const std::string& path);
    std::string draw_record(const Type& type, const std::string& path);
    std::string draw_word(const Field& field, const std::string& path,
                          const std::map<std::string, Words>& pools);
    std::string draw_real(const Field& field);

    Random random_;
    std::map<std::string, Words> names_;   ///< As JSON strings, by what they name.
    std::map<std::string, Words> numbers_; ///< Likewise.
    std::vector<Point> points_;
    /// For each field, the pool that it was drawn from: in a command that was taken, and in the present one.
    std::map<std::string, std::string> proven_;
    std::map<std::string, std::string> tried_;
    float optional_share_ = 0;
};

} // namespace kith::test
