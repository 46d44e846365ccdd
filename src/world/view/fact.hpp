/// A fact: who did what to whom, where and when. It is worded only when it is asked for.
#pragma once

#include "core/fields.hpp"
#include "world/view/ids.hpp"

namespace kith {

struct Fact {
    FactKindId kind; ///< None once it is erased, when it keeps only its number.
    Tick tick = 0;
    PersonId subject;
    PersonId actor;
    PlaceId place;
    std::string detail;
};

void describe(Fields<Fact>& fields);

} // namespace kith
