#include "world/view/legend.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace kith {
namespace {

void check_type(const Legend& legend, const Type& type, const std::string& path,
                std::vector<const Type*>& seen) {
    if (std::find(seen.begin(), seen.end(), &type) != seen.end())
        return;
    seen.push_back(&type);
    if (type.kind == Kind::id && legend.referent_of(type) == nullptr)
        throw std::logic_error(
            fmt::format("'{}' is an id that nothing explains; add it to its module's `explain`", path));
    if (type.element != nullptr)
        check_type(legend, type.element(), path, seen);
    for (const Field& field : type.fields)
        check_type(legend, field.type(), fmt::format("{}.{}", path, field.name), seen);
}

} // namespace

void describe(Fields<Legend>& fields) {
    fields.add("names", &Legend::names_, "Of each kind of content, in order of id.");
    fields.add("marks", &Legend::marks_, "What the state relied on.");
}

void Legend::content(std::string_view noun, std::span<const std::string_view> names, std::string_view fate) {
    referents_.push_back({noun, nullptr, names.size(), fate});
    names_.push_back({{std::string(noun)}, {names.begin(), names.end()}});
}

const Legend::Referent* Legend::referent_of(const Type& id) const {
    const auto found = std::find_if(referents_.begin(), referents_.end(),
                                    [&](const Referent& referent) { return referent.id == &id; });
    return found != referents_.end() ? &*found : nullptr;
}

std::optional<std::uint64_t> Legend::marked(std::string_view key) const {
    const std::uint64_t* value = lookup(marks_, key);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

void Legend::check_covers(const Type& type, std::string_view key) const {
    std::vector<const Type*> seen;
    check_type(*this, type, std::string(key), seen);
}

} // namespace kith
