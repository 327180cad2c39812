#pragma once

#include "core/base/result.h"
#include "tests/support/system.h"

#include <QTest>

#include <functional>

/// What every test file needs: a way to register its class, and checks that show the text when they fail.

namespace patchbay::test {

bool registerTest(const char *file, const std::function<QObject *()> &make);

/// Points HOME and the settings at a temporary folder. Comes before the application object.
void isolateFromUser();

/// Runs the class of the file that the first argument names, without folder and extension. The other arguments are
/// Qt Test's.
int runRegisteredTest(QStringList arguments);

/// For a test that needs something that tests/run.sh installs. In CI it fails, and elsewhere it is skipped.
[[noreturn]] void skipWholeTest(const char *reason);
/// For a test that the machine forbids, which no script can change. Ends the program with the code that CTest reports
/// as skipped, which QSKIP would not.
[[noreturn]] void skipAsForbidden(const char *reason);

/// Far longer than anything takes, so that a busy machine fails no test.
#ifdef __SANITIZE_ADDRESS__
constexpr int waitLimit = 120'000;
#else
constexpr int waitLimit = 30'000;
#endif

template<typename T>
QString errorText(const Result<T> &result)
{
    return result ? QString() : result.error().message.toString();
}

template<typename T>
std::optional<ErrorKind> errorKind(const Result<T> &result)
{
    return result ? std::nullopt : std::optional(result.error().kind);
}

inline QByteArray shown(const QString &text)
{
    return "The text is: " + text.left(3000).toUtf8();
}

} // namespace patchbay::test

#define PATCHBAY_TEST(Class)                                                                                           \
    [[maybe_unused]] static const bool isRegistered##Class =                                                           \
        patchbay::test::registerTest(__FILE__, [] { return new (Class); });

#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto &verified = (result);                                                                               \
        QVERIFY2(verified, patchbay::test::shown(patchbay::test::errorText(verified)));                                \
    } while (false)

/// `subject` is what the message must name, such as a file or a server.
#define VERIFY_ERROR(result, kind, subject)                                                                            \
    do {                                                                                                               \
        const auto &verified = (result);                                                                               \
        QCOMPARE(patchbay::test::errorKind(verified), patchbay::ErrorKind::kind);                                      \
        VERIFY_HAS(patchbay::test::errorText(verified), subject);                                                      \
    } while (false)
#define VERIFY_HAS(text, part)                                                                                         \
    do {                                                                                                               \
        const auto actual = QString(text);                                                                             \
        QVERIFY2(actual.contains(part), patchbay::test::shown(actual));                                                \
    } while (false)
#define VERIFY_LACKS(text, part)                                                                                       \
    do {                                                                                                               \
        const auto actual = QString(text);                                                                             \
        QVERIFY2(!actual.contains(part), patchbay::test::shown(actual));                                               \
    } while (false)

#define AWAIT(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, patchbay::test::waitLimit)
#define AWAIT_EQUAL(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, patchbay::test::waitLimit)
#define AWAIT_HAS(text, part)                                                                                          \
    QTRY_VERIFY2_WITH_TIMEOUT(QString(text).contains(part), patchbay::test::shown(text), patchbay::test::waitLimit)
