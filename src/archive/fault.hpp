/// How reading an archive fails.
#pragma once

#include <stdexcept>

namespace kith {

/// The bytes are not what Kith wrote. Whatever was being filled from them is to be thrown away.
class ArchiveFault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A later version wrote them.
class NewerArchive : public ArchiveFault {
public:
    using ArchiveFault::ArchiveFault;
};

} // namespace kith
