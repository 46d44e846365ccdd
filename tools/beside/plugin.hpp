/// Finding and loading plug-ins. These are the libraries' only system calls.
#pragma once

#include <kith/backend.h>

#include <string>

namespace kith {

/// It stays loaded, since the libraries inside some do not survive being unloaded. An empty folder stands for
/// `kith` beside this library. Throws a Fault.
const kith_backend& load_plugin(const std::string& folder, const std::string& name);

/// Of a file that goes with the plug-ins.
std::string path_among_plugins(const std::string& folder, const std::string& name);

} // namespace kith
