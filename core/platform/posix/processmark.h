#pragma once

#include <QRandomGenerator>

#include <sys/resource.h>

/// Each process of an isolated tree carries a mark in RLIMIT_LOCKS, which Linux passes to children but no longer
/// enforces. Unlike a group or a variable, that survives setsid() and an emptied environment. The mark is `markPrefix()
/// * markFactor` plus the id of the tree's first process.
namespace patchbay {

constexpr rlim_t markFactor = 100'000'000;

inline rlim_t markPrefix()
{
    static const rlim_t prefix = QRandomGenerator::system()->bounded(100'000'000, 1'000'000'000);
    return prefix;
}

} // namespace patchbay
