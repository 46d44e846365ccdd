/// kith/inspector.h for C++17 and later, in the manner of kith.hpp.
#pragma once

#include <kith/inspector.h>
#include <kith/kith.hpp>

namespace kith {
inline namespace wrapper {

class Inspector : public Owner<kith_inspector, kith_detach_inspector> {
public:
    using Owner::Owner;

    /// The result's `json` has the page's address.
    static Expected<Inspector> attach(World& world,
                                      const kith_inspector_def& def = kith_default_inspector_def()) {
        return calls::fetch<Inspector, kith_inspector*>(kith_attach_inspector, world.get(), &def);
    }

    Result serve() { return Result(kith_serve_inspector(get())); }
};

} // namespace wrapper
} // namespace kith
