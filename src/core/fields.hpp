/// Field descriptions. A struct lists its fields once, and pack loading, the JSON Schema, commands,
/// queries, the state hash and the reference manual all work from that list:
///
///     void describe(Fields<Need>& fields) {
///         fields.add("decay", &Need::decay, "How fast it empties.").unit("per hour").range(0, 60);
///     }
///
/// An enum gives its names in order of value: `constexpr std::array<std::string_view, N> choices_of(E)`.
/// Both are found by argument-dependent lookup.
#pragma once

#include "core/id.hpp"
#include "core/math.hpp"
#include "core/text.hpp"

#include <array>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace kith {

struct Type;
using TypeRef = const Type& (*)(); ///< Late, so that a type can hold itself.

template <class T>
const Type& type_of();

struct Field {
    std::string_view name;
    std::string_view doc;
    std::size_t offset = 0;
    TypeRef type = nullptr;
    std::string_view unit_name;
    /// The range holds for each number within a list, a table or an optional too.
    double low = -std::numeric_limits<double>::infinity();
    double high = std::numeric_limits<double>::infinity();
    bool is_required = false;
    bool is_shorthand = false;

    Field& unit(std::string_view text) { return unit_name = text, *this; }
    Field& range(double lowest, double highest) { return low = lowest, high = highest, *this; }
    Field& required() { return is_required = true, *this; }
    /// A value that is not a map stands for the record with only this field given.
    Field& shorthand() { return is_shorthand = true, *this; }
};

enum class Kind : std::uint8_t {
    boolean,
    integer,  ///< Of `size` bytes.
    id,       ///< An unsigned integer whose highest value means nothing, and is written as null.
    real,     ///< float or double, by `size`.
    string,   ///< std::string.
    text,     ///< Text.
    choice,   ///< An enum of `size` bytes.
    record,   ///< A struct with `fields`.
    list,     ///< std::vector, or std::array and glm vectors with `fixed_count`.
    table,    ///< Table: a list whose elements have names.
    optional, ///< std::optional: a list of none or one.
};

struct Type {
    Kind kind = Kind::record;
    std::size_t size = 0;
    bool is_signed = false;
    bool is_dense = false; ///< Its bytes are exactly its described numbers, with no padding or pointers.
    std::vector<std::string_view> choices;

    std::vector<Field> fields;
    std::optional<std::size_t> where_offset; ///< Of the Where that records where a record was written.
    const void* defaults = nullptr;          ///< A record as it is constructed.

    TypeRef element = nullptr;
    std::size_t fixed_count = 0;
    std::size_t (*count)(const void* container) = nullptr;
    void (*resize)(void* container, std::size_t count) = nullptr; ///< Null with a fixed count.
    void (*reserve)(void* list, std::size_t count) = nullptr;     ///< Likewise, and for an optional.
    void* (*at)(void* container, std::size_t index) = nullptr;
    Text* (*name_at)(void* table, std::size_t index) = nullptr;
};

/// Any described value, for reading.
struct Value {
    const Type* type = nullptr;
    const void* data = nullptr;

    template <class T>
    static Value of(const T& value) {
        return {&type_of<T>(), &value};
    }

    template <class T>
    const T& as() const {
        return *static_cast<const T*>(data);
    }
    Value field(const Field& field) const { return {&field.type(), &as<char>() + field.offset}; }
    std::size_t count() const { return type->count(data); }
    Value at(std::size_t index) const { return {&type->element(), type->at(const_cast<void*>(data), index)}; }
    const Text& name_at(std::size_t index) const { return *type->name_at(const_cast<void*>(data), index); }
};

template <class Record>
class Fields {
public:
    explicit Fields(Type& type) : type_(type) { type.defaults = &defaults(); }

    template <class Member, class Owner>
    Field& add(std::string_view name, Member Owner::*member, std::string_view doc) {
        all_dense_ = all_dense_ && std::is_trivially_copyable_v<Member> && type_of<Member>().is_dense;
        described_bytes_ += sizeof(Member);
        type_.is_dense = all_dense_ && described_bytes_ == sizeof(Record);
        return type_.fields.emplace_back(Field{name, doc, offset_of(member), &type_of<Member>});
    }

    void where(Where Record::*member) { type_.where_offset = offset_of(member); }

private:
    static const Record& defaults() {
        static const Record record{};
        return record;
    }

    template <class Member, class Owner>
    static std::size_t offset_of(Member Owner::*member) {
        return static_cast<std::size_t>(reinterpret_cast<const char*>(&(defaults().*member)) -
                                        reinterpret_cast<const char*>(&defaults()));
    }

    Type& type_;
    std::size_t described_bytes_ = 0;
    bool all_dense_ = true;
};

namespace detail {

template <class T>
void fill(Type& type, T*) {
    type.is_dense = std::is_arithmetic_v<T> || std::is_enum_v<T>;
    type.is_signed = std::is_signed_v<T>;
    if constexpr (std::is_same_v<T, bool>) {
        type.kind = Kind::boolean;
    } else if constexpr (std::is_arithmetic_v<T>) {
        type.kind = std::is_integral_v<T> ? Kind::integer : Kind::real;
    } else if constexpr (std::is_enum_v<T>) {
        type.kind = Kind::choice;
        const auto names = choices_of(T{});
        type.choices.assign(names.begin(), names.end());
    } else if constexpr (std::is_same_v<T, std::string> || std::is_same_v<T, Text>) {
        type.kind = std::is_same_v<T, Text> ? Kind::text : Kind::string;
    } else {
        Fields<T> fields(type);
        describe(fields);
    }
}

template <class Tag, class Number>
void fill(Type& type, Id<Tag, Number>*) {
    type.kind = Kind::id;
    type.is_dense = true;
}

template <class Vector>
void fill_vector(Type& type) {
    type.count = [](const void* list) { return static_cast<const Vector*>(list)->size(); };
    type.resize = [](void* list, std::size_t count) { static_cast<Vector*>(list)->resize(count); };
    type.reserve = [](void* list, std::size_t count) { static_cast<Vector*>(list)->reserve(count); };
}

template <class T, class Allocator>
void fill(Type& type, std::vector<T, Allocator>*) {
    using Vector = std::vector<T, Allocator>;
    fill_vector<Vector>(type);
    type.kind = Kind::list;
    type.element = &type_of<T>;
    type.at = [](void* list, std::size_t i) -> void* { return &(*static_cast<Vector*>(list))[i]; };
}

template <class T>
void fill(Type& type, Table<T>*) {
    fill_vector<Table<T>>(type);
    type.kind = Kind::table;
    type.element = &type_of<T>;
    type.at = [](void* table, std::size_t i) -> void* { return &(*static_cast<Table<T>*>(table))[i].value; };
    type.name_at = [](void* table, std::size_t i) { return &(*static_cast<Table<T>*>(table))[i].name; };
}

template <class T, std::size_t length>
void fill(Type& type, std::array<T, length>*) {
    type.kind = Kind::list;
    type.is_dense = type_of<T>().is_dense;
    type.element = &type_of<T>;
    type.fixed_count = length;
    type.count = [](const void*) { return length; };
    type.at = [](void* list, std::size_t i) -> void* { return static_cast<T*>(list) + i; };
}

template <class T, glm::length_t length, glm::qualifier qualifier>
void fill(Type& type, glm::vec<length, T, qualifier>*) {
    fill(type, static_cast<std::array<T, static_cast<std::size_t>(length)>*>(nullptr));
}

template <class T>
void fill(Type& type, std::optional<T>*) {
    using Optional = std::optional<T>;
    type.kind = Kind::optional;
    type.element = &type_of<T>;
    type.count = [](const void* value) -> std::size_t {
        return static_cast<const Optional*>(value)->has_value();
    };
    type.resize = [](void* value, std::size_t count) {
        *static_cast<Optional*>(value) = count == 0 ? Optional() : Optional(T{});
    };
    type.at = [](void* value, std::size_t) -> void* { return &**static_cast<Optional*>(value); };
}

} // namespace detail

template <class T>
const Type& type_of() {
    static const Type type = [] {
        Type made;
        made.size = sizeof(T);
        detail::fill(made, static_cast<T*>(nullptr));
        return made;
    }();
    return type;
}

} // namespace kith
