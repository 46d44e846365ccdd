/// What each path of the server does. docs/inspector.md lists them.
#pragma once

#include "inspector/gate.hpp"
#include "inspector/workshop.hpp"

namespace kith::inspector {

/// On a browser's thread, for a request that the gate has admitted.
void route(const httplib::Request& request, httplib::Response& response, const Gate& gate,
           Workshop& workshop);

} // namespace kith::inspector
