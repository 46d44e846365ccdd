/// What a module is handed after a load has filled its tables. By then each id in them is in range and
/// numbered as the present pack has it, and each number is within its field's range. What is left to the
/// module is how its rows agree with each other, lists that are in the order of content, and derived state.
#pragma once

#include "world/view/legend.hpp"
#include "world/view/module.hpp"

#include <stdexcept>

namespace kith {

/// The tables contradict themselves, and the load is abandoned.
class UnsoundState : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

inline void require(bool holds, const char* otherwise) {
    if (!holds)
        throw UnsoundState(otherwise);
}

/// Visits every value of a type within another, so that it may be changed.
void for_each_within(Value value, const Type& type, const std::function<void(void*)>& visit);

/// How one kind of content was numbered in a save, and how it is now.
struct Renumbering {
    std::vector<std::optional<std::size_t>> now_of;  ///< By old number; nothing if it was lost.
    std::vector<std::optional<std::size_t>> then_of; ///< By present number; nothing if it was gained.

    /// For a list of `runs` runs, each with an element for each name. What was gained gets a zero.
    template <class T>
    void rearrange(std::vector<T>& list, std::size_t runs = 1) const {
        require(list.size() == runs * now_of.size(), "a list does not match the content that it is about");
        std::vector<T> arranged;
        arranged.reserve(runs * then_of.size());
        for (std::size_t run = 0; run < runs; ++run)
            for (const std::optional<std::size_t>& old : then_of)
                arranged.push_back(old ? std::move(list[run * now_of.size() + *old]) : T());
        list = std::move(arranged);
    }
};

class Restoring {
public:
    using Tables = std::function<std::vector<StateTable>()>;

    /// Checks and renumbers the tables, and says what content was lost or gained. Throws UnsoundState.
    Restoring(const Legend& saved, const Legend& present, Tables tables, const Jobs& jobs, Where where,
              Diagnostics& diagnostics);

    const Renumbering& renumbering(std::string_view noun) const;

    /// Whether this very id, where it lies in a table, is none because the pack has lost what it named.
    template <class Tag, class Number>
    bool was_lost(const Id<Tag, Number>& id) const {
        return !id && std::binary_search(lost_.begin(), lost_.end(), &id, std::less<const void*>());
    }

    std::optional<std::uint64_t> marked(std::string_view key) const { return saved_.marked(key); }
    bool has_changed(std::string_view key) const { return saved_.marked(key) != present_.marked(key); }

    /// Visits every value of a type, in every module's tables.
    template <class T>
    void for_each(const std::function<void(T&)>& visit) const {
        for_each(type_of<T>(), [&](void* value) { visit(*static_cast<T*>(value)); });
    }

    const Jobs& jobs() const { return jobs_; }
    const Where& where() const { return where_; } ///< Of the pack.
    Diagnostics& diagnostics() const { return diagnostics_; }

private:
    void match_names(const Legend::Referent& content);
    void admit(Value value, const Field& field);
    void admit_id(Value value, const Field& field);
    void for_each(const Type& type, const std::function<void(void*)>& visit) const;

    const Legend& saved_;
    const Legend& present_;
    Tables tables_;
    const Jobs& jobs_;
    Where where_;
    Diagnostics& diagnostics_;
    std::vector<Renumbering> renumberings_; ///< By referent.
    std::vector<const void*> lost_;         ///< In order.
};

} // namespace kith
