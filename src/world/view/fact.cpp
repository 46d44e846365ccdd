#include "world/view/fact.hpp"

namespace kith {

void describe(Fields<Fact>& fields) {
    fields.add("kind", &Fact::kind, "One of the pack's facts.");
    fields.add("tick", &Fact::tick, "When it happened.");
    fields.add("subject", &Fact::subject, "To whom.");
    fields.add("actor", &Fact::actor, "By whom.");
    fields.add("place", &Fact::place, "Where.");
    fields.add("detail", &Fact::detail, "Free text.");
}

} // namespace kith
