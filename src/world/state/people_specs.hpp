/// Who lives in the world, as a pack writes it: the named, and how the rest are made up.
#pragma once

#include "core/fields.hpp"

namespace kith {

constexpr std::uint32_t most_people = 2'000'000;

enum class Gender : std::uint8_t { female, male, other };

constexpr std::array<std::string_view, 3> choices_of(Gender) {
    return {"female", "male", "other"};
}

struct PersonRow {
    Text name;
    std::optional<int> age;
    Text home;
    Text workplace;
    Text job;
    Text schedule;
    Text partner;
    std::optional<int> tier;
    Table<float> set;
    Where where;
    std::optional<Gender> gender;
};

struct NameLists {
    std::vector<std::string> given;
    std::vector<std::string> family;
    std::vector<std::string> female;
    std::vector<std::string> male;
};

struct CensusSpec {
    std::vector<float> household_sizes{1};
    std::array<int, 2> adult_ages{18, 85};
    std::array<int, 2> child_ages{5, 17};
    float couples = 0.85F;
    float children = 0.5F;
    float employed = 0.92F;
    Text schedule;
    int longest_commute_minutes = 90;
    Where where;
};

struct WalkingSpec {
    Text profile;
    std::array<float, 2> speed_m_s{1.2F, 1.5F};
    Table<Text> factors;
    Where where;
};

void describe(Fields<PersonRow>& fields);
void describe(Fields<NameLists>& fields);
void describe(Fields<CensusSpec>& fields);
void describe(Fields<WalkingSpec>& fields);

} // namespace kith
