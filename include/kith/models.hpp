/// kith/models.h for C++17 and later, in the manner of kith.hpp.
#pragma once

#include <kith/kith.hpp>
#include <kith/models.h>

namespace kith {
inline namespace wrapper {

class Models : public Owner<kith_models, kith_detach_models> {
public:
    using Owner::Owner;

    static Expected<Models> attach(World& world, const kith_models_def& def) {
        return calls::fetch<Models, kith_models*>(kith_attach_models, world.get(), &def);
    }

    Result serve(double most_wait_s = 0) { return Result(kith_serve_models(get(), most_wait_s)); }
    void grant(double seconds) { kith_grant_models(get(), seconds); }
};

inline Result describe_plugin(const char* plugins_folder, CString name) {
    return Result(kith_describe_plugin(plugins_folder, name.get()));
}

inline Result convert_model(const char* plugins_folder, CString name, CString settings,
                            bool (*progress)(double share, void* user) = nullptr, void* user = nullptr) {
    return Result(kith_convert_model(plugins_folder, name.get(), settings.get(), progress, user));
}

} // namespace wrapper
} // namespace kith
