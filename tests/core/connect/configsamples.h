#pragma once

#include "core/connect/agentconfig.h"
#include "tests/support/testing.h"

namespace patchbay::test {

/// Lets a test write ' for " and ` for ', since moc misreads raw strings.
inline QByteArray configText(QByteArray text)
{
    return text.replace('\'', '"').replace('`', '\'');
}

inline Launch sampleLaunch()
{
    return {"/p/patchbay-cli", {"serve"}};
}

/// The text, or the error, so that a comparison shows either.
inline QString outcomeOf(const Result<QByteArray> &text)
{
    return text ? QString::fromLatin1(*text) : errorText(text);
}

} // namespace patchbay::test

#define COMPARE_CONFIG(actual, expected)                                                                               \
    do {                                                                                                               \
        const QString outcome = patchbay::test::outcomeOf(actual);                                                     \
        const QString wanted = QString::fromLatin1(QByteArray(expected));                                              \
        QVERIFY2(outcome == wanted, patchbay::test::shown('\n' + outcome + "\ninstead of:\n" + wanted));               \
    } while (false)
