/// What the ids in a world's tables refer to. A save holds the names that content had, so that its ids can be
/// numbered again for a later pack.
#pragma once

#include "core/fields.hpp"

#include <span>

namespace kith {

class Legend {
public:
    struct Referent {
        std::string_view noun; ///< Also its key in saves, so it never changes.
        const Type* id = nullptr;
        std::size_t count = 0;
        std::string_view fate; ///< Of content: what a load does about any that the pack has lost.
    };

    /// Ids of this type are rows of a table that is itself saved.
    template <class Id>
    void rows(std::string_view noun, std::size_t count) {
        referents_.push_back({noun, &type_of<Id>(), count});
    }

    /// Ids of this type are content, with these names in order.
    template <class Id>
    void content(std::string_view noun, std::span<const std::string_view> names, std::string_view fate) {
        content(noun, names, fate);
        referents_.back().id = &type_of<Id>();
    }
    /// Content that has no id, and only decides the order of a list.
    void content(std::string_view noun, std::span<const std::string_view> names, std::string_view fate);

    /// Notes something that the state relies on and does not hold, such as the fingerprint of the navmesh.
    void mark(std::string_view key, std::uint64_t value) { marks_.push_back({{std::string(key)}, value}); }

    std::span<const Referent> referents() const { return referents_; }
    /// Null for an id that nothing has explained.
    const Referent* referent_of(const Type& id) const;
    /// Null for a noun that is not content.
    const std::vector<std::string>* names(std::string_view noun) const { return lookup(names_, noun); }
    std::optional<std::uint64_t> marked(std::string_view key) const;

    /// Throws std::logic_error if a table of this type could hold an id that nothing has explained.
    void check_covers(const Type& type, std::string_view key) const;

    friend void describe(Fields<Legend>& fields);

private:
    std::vector<Referent> referents_;
    Table<std::vector<std::string>> names_;
    Table<std::uint64_t> marks_;
};

} // namespace kith
