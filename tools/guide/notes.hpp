/// What a tour has kept of receipts and answers, and its texts with their blanks filled from that.
#pragma once

#include "beside/world_link.hpp"

namespace kith::guide {

/// By keys and indices with dots between. `#` is a list's length, and `-1` its last. Null if nothing is
/// there.
Json value_at(const Json& json, std::string_view keys);
/// Someone is their name, and a list is "a, b and c".
std::string words_for(const Json& value);

class Notes {
public:
    void keep(const std::string& name, Json value) { kept_[name] = std::move(value); }
    const Json& kept() const { return kept_; }

    std::string fill(std::string_view text) const { return fill(text, false); }
    std::string fill_path(std::string_view path) const { return fill(path, true); }
    /// A value that is one blank and nothing else may become a list or a number.
    Json fill_each(const Json& fields) const;
    /// Whether it has what a cue's `where` asks for.
    bool fits(const Json& element, const Json& where) const;

private:
    std::string fill(std::string_view text, bool is_path) const;

    Json kept_ = Json::object();
};

} // namespace kith::guide
