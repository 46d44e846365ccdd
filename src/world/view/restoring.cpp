#include "world/view/restoring.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstring>
#include <map>

namespace kith {
namespace {

/// A few such numbers can be added without overflow.
constexpr std::int64_t largest_integer = std::int64_t{1} << 60;
constexpr double largest_coordinate_m = 1e12;

std::uint64_t bits_of(Value value) {
    std::uint64_t bits = 0;
    std::memcpy(&bits, value.data, value.type->size);
    return bits;
}

/// A float that was read at one of its bounds may have been rounded past it.
float nearest_float(double bound) {
    return std::abs(bound) <= std::numeric_limits<float>::max()
               ? static_cast<float>(bound)
               : std::copysign(INFINITY, bound < 0 ? -1.0F : 1.0F);
}

bool is_in_range(Value number, const Field& field) {
    const Type& type = *number.type;
    const auto fits = [&](double value) { return value >= field.low && value <= field.high; };
    if (type.kind == Kind::real)
        return type.size == sizeof(double) ? fits(number.as<double>())
                                           : number.as<float>() >= nearest_float(field.low) &&
                                                 number.as<float>() <= nearest_float(field.high);
    if (!type.is_signed)
        return fits(static_cast<double>(bits_of(number)));
    const std::size_t spare = 64 - 8 * type.size;
    const std::int64_t whole = static_cast<std::int64_t>(bits_of(number) << spare) >> spare;
    return fits(static_cast<double>(whole)) &&
           (whole == never || (whole >= -largest_integer && whole <= largest_integer));
}

bool is_within_reach(const Point& point) {
    return std::max({std::abs(point.x), std::abs(point.y), std::abs(point.z)}) <= largest_coordinate_m;
}

[[noreturn]] void refuse(const Field& field, std::string_view problem) {
    throw UnsoundState(fmt::format("one '{}' {}", field.name, problem));
}

std::string plural_of(std::string_view noun) {
    const std::string_view head = noun.substr(0, noun.find(" of "));
    const bool ends_in_y = head.ends_with('y');
    return fmt::format("{}{}{}", head.substr(0, head.size() - ends_in_y),
                       ends_in_y             ? "ies"
                       : head.ends_with('s') ? "es"
                                             : "s",
                       noun.substr(head.size()));
}

/// "the action 'nap'", or "the actions 'nap', 'doze'"; empty if every name has a match.
std::string list_unmatched(std::string_view noun, std::span<const std::string> names,
                           std::span<const std::optional<std::size_t>> matches) {
    std::string list;
    for (std::size_t i = 0; i < names.size(); ++i)
        if (!matches[i])
            list += fmt::format("{}'{}'", list.empty() ? "" : ", ", names[i]);
    const auto count = std::count(matches.begin(), matches.end(), std::nullopt);
    if (count < 2)
        return count == 0 ? "" : fmt::format("the {} {}", noun, list);
    return fmt::format("the {} {}", plural_of(noun), list);
}

/// Finds the values of one type, and passes over whatever cannot hold any.
class Finder {
public:
    Finder(const Type& wanted, const std::function<void(void*)>& visit) : wanted_(wanted), visit_(visit) {}

    void search(Value value) { search(value, leads_of(*value.type)); }

private:
    /// The parts of a type that may hold what is wanted, each with its own.
    struct Leads {
        std::vector<std::pair<const Field*, const Leads*>> fields;
        const Leads* elements = nullptr;
        bool is_wanted = false;
        bool is_known = false; ///< Not while it is being worked out, as it is for a type that holds itself.

        bool may_hold() const { return is_wanted || !is_known || elements != nullptr || !fields.empty(); }
    };

    void search(Value value, const Leads& leads) {
        if (leads.is_wanted)
            return visit_(const_cast<void*>(value.data));
        for (const auto& [field, inner] : leads.fields)
            search(value.field(*field), *inner);
        for (std::size_t i = 0; leads.elements != nullptr && i < value.count(); ++i)
            search(value.at(i), *leads.elements);
    }

    const Leads& leads_of(const Type& type) {
        const auto [entry, is_new] = leads_.try_emplace(&type);
        Leads& leads = entry->second;
        if (!is_new)
            return leads;
        leads.is_wanted = &type == &wanted_;
        for (const Field& field : type.fields)
            if (const Leads& inner = leads_of(field.type()); inner.may_hold())
                leads.fields.emplace_back(&field, &inner);
        if (const Leads* inner = type.element != nullptr ? &leads_of(type.element()) : nullptr;
            inner != nullptr && inner->may_hold())
            leads.elements = inner;
        leads.is_known = true;
        return leads;
    }

    const Type& wanted_;
    const std::function<void(void*)>& visit_;
    std::map<const Type*, Leads> leads_;
};

} // namespace

Restoring::Restoring(const Legend& saved, const Legend& present, Tables tables, const Jobs& jobs, Where where,
                     Diagnostics& diagnostics)
    : saved_(saved), present_(present), tables_(std::move(tables)), jobs_(jobs), where_(std::move(where)),
      diagnostics_(diagnostics) {
    for (const Legend::Referent& referent : present.referents()) {
        renumberings_.emplace_back();
        if (present.names(referent.noun) != nullptr)
            match_names(referent);
    }
    for (const StateTable& table : tables_()) {
        present.check_covers(*table.type, table.key);
        admit(table.value(), {table.key});
    }
    std::sort(lost_.begin(), lost_.end(), std::less<>());
}

void Restoring::match_names(const Legend::Referent& content) {
    const std::vector<std::string>& names = *present_.names(content.noun);
    std::span<const std::string> old_names; // A save from before this kind of content has none.
    if (const std::vector<std::string>* saved = saved_.names(content.noun))
        old_names = *saved;

    std::multimap<std::string_view, std::size_t> unmatched;
    for (std::size_t i = 0; i < names.size(); ++i)
        unmatched.emplace(names[i], i);
    Renumbering& numbers = renumberings_.back();
    numbers.now_of.resize(old_names.size());
    numbers.then_of.resize(names.size());
    for (std::size_t old = 0; old < old_names.size(); ++old) {
        if (const auto [match, end] = unmatched.equal_range(old_names[old]); match != end) {
            numbers.now_of[old] = match->second;
            numbers.then_of[match->second] = old;
            unmatched.erase(match);
        }
    }
    if (const std::string lost = list_unmatched(content.noun, old_names, numbers.now_of); !lost.empty())
        diagnostics_.warning(where_, fmt::format("dropped {}, which the pack no longer has", lost),
                             std::string(content.fate));
    if (const std::string gained = list_unmatched(content.noun, names, numbers.then_of); !gained.empty())
        diagnostics_.note(where_, fmt::format("the pack has gained {} since the save", gained));
}

const Renumbering& Restoring::renumbering(std::string_view noun) const {
    for (std::size_t i = 0; i < renumberings_.size(); ++i)
        if (present_.referents()[i].noun == noun)
            return renumberings_[i];
    throw std::logic_error(fmt::format("no module explains the content '{}'", noun));
}

void Restoring::admit(Value value, const Field& field) {
    const Type& type = *value.type;
    if (type.kind == Kind::id)
        return admit_id(value, field);
    if (type.kind == Kind::integer || type.kind == Kind::real) {
        if (!is_in_range(value, field))
            refuse(field, "is out of range");
        return;
    }
    if (type.fixed_count > 0 && &type == &type_of<Point>() && !is_within_reach(value.as<Point>()))
        refuse(field, "is too far away");
    for (const Field& part : type.fields)
        admit(value.field(part), part);
    for (std::size_t i = 0; type.element != nullptr && i < value.count(); ++i)
        admit(value.at(i), field);
}

void Restoring::admit_id(Value value, const Field& field) {
    const std::uint64_t none = ~std::uint64_t{0} >> (64 - 8 * value.type->size);
    const std::uint64_t index = bits_of(value);
    if (index == none) {
        if (field.is_required)
            refuse(field, "is missing");
        return;
    }
    const Legend::Referent& referent = *present_.referent_of(*value.type);
    const bool is_content = !referent.fate.empty();
    const Renumbering& numbers = renumberings_[&referent - present_.referents().data()];
    if (index >= (is_content ? numbers.now_of.size() : referent.count))
        refuse(field, fmt::format("names no {}", referent.noun));
    if (!is_content)
        return;
    const std::uint64_t renumbered = numbers.now_of[index].value_or(none);
    std::memcpy(const_cast<void*>(value.data), &renumbered, value.type->size);
    if (renumbered == none)
        lost_.push_back(value.data);
}

void for_each_within(Value value, const Type& type, const std::function<void(void*)>& visit) {
    Finder(type, visit).search(value);
}

void Restoring::for_each(const Type& type, const std::function<void(void*)>& visit) const {
    Finder finder(type, visit);
    for (const StateTable& table : tables_())
        finder.search(table.value());
}

} // namespace kith
