/// Recording and replaying, as a game would.
#pragma once

#include "api/game.hpp"

namespace kith::test {

inline std::string string_of(kith_bytes made) {
    const Bytes bytes(made);
    return {bytes.begin(), bytes.end()};
}

class Recording {
public:
    explicit Recording(const World& world, const kith_journal_def& def = kith_default_journal_def()) {
        Result(kith_start_journal(world.get(), &def, &journal_)).or_throw();
    }
    ~Recording() { kith_destroy_journal(journal_); }
    Recording(const Recording&) = delete;

    kith_journal* get() const { return journal_; }

    std::string copy() const {
        kith_bytes bytes{};
        Result(kith_copy_journal(journal_, &bytes)).or_throw();
        return string_of(bytes);
    }

    /// Appends the bytes of each part that is waiting.
    void take(std::vector<std::string>& parts) const {
        for (kith_journal_part* part = next(); part != nullptr; part = next()) {
            kith_bytes bytes{};
            Result(kith_encode_journal_part(part, &bytes)).or_throw();
            kith_destroy_journal_part(part);
            parts.push_back(string_of(bytes));
        }
    }

private:
    kith_journal_part* next() const {
        kith_journal_part* part = nullptr;
        Result(kith_take_journal_part(journal_, &part)).or_throw();
        return part;
    }

    kith_journal* journal_ = nullptr;
};

inline Expected<World> replay(std::string_view journal,
                              const kith_world_def& world_def = kith_default_world_def(),
                              const kith_replay_def& def = kith_default_replay_def()) {
    kith_world* world = nullptr;
    const kith_result result = kith_replay(&world_def, &def, journal.data(), journal.size(), &world);
    return {result, World(world)};
}

inline std::string gift(int person, int coins, const std::string& key = "") {
    return R"({"command":"transfer","good":"coin","from":{"source":"treasury"},"to":)" +
           std::to_string(person) + R"(,"amount":)" + std::to_string(coins) + R"(,"key":")" + key + "\"}";
}

inline long long number(const std::string& json, const std::string& key) {
    return std::stoll(field(json, key));
}

} // namespace kith::test
