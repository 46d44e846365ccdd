/// The command `converse`: models make sense of a line if the rules cannot, the world answers it by `say`,
/// and a model words that answer.
#pragma once

#include "models/speaking.hpp"
#include "models/vectors.hpp"

namespace kith::models {

class Dialogue {
public:
    Dialogue(const Settings& settings, Link& link, Pool& pool, Vectors& vectors, Speaking& speaking)
        : settings_(settings), link_(link), pool_(pool), vectors_(vectors), speaking_(speaking) {}

    /// Has the model read what the prompts for all lines begin with.
    void warm_up();
    /// Gives the line as it stands. Throws the Fault of one that cannot be said.
    Json converse(Json say);
    /// Has the rules do at once whatever is left of a line or a bark.
    void hurry(Line& line, const std::string& outcome);
    void forget() { unsaid_.clear(); }

private:
    // NOLINTNEXTLINE(bugprone-exception-escape): a null Json is made without throwing.
    struct Unsaid {
        Json say;
        Json readings;
    };

    void compare(std::uint64_t number);
    void take_similarities(std::uint64_t number, const std::vector<float>& similarities);
    /// With `likely`, the model may only confirm that one.
    void read(Line& line, std::optional<std::size_t> likely);
    void say_later(Line& line, const Json& terms, bool is_to_be_worded = true);
    void take_answer(Line& line, Json receipt, bool is_to_be_worded);

    const Settings& settings_;
    Link& link_;
    Pool& pool_;
    Vectors& vectors_;
    Speaking& speaking_;
    std::map<std::uint64_t, Unsaid> unsaid_; ///< By line.
};

} // namespace kith::models
