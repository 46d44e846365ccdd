/// Finding and loading plug-ins. These are the library's only system calls.
#pragma once

#include <kith/backend.h>

#include <string>

namespace kith::models {

/// It stays loaded, since the libraries inside some do not survive being unloaded. An empty folder stands for
/// `kith` beside this library. Throws a Fault.
const kith_backend& load_plugin(const std::string& folder, const std::string& name);

} // namespace kith::models
