#include "tests/abuse/fuzztargets.h"

#include <QCoreApplication>

// libFuzzer's way in. PATCHBAY_FUZZ_TARGET names the parser.
extern "C" int LLVMFuzzerTestOneInput(const char *data, size_t size) // NOLINT(readability-identifier-naming)
{
    static int noArguments = 0;
    [[maybe_unused]] static const auto *const application = new QCoreApplication(noArguments, nullptr);
    static const patchbay::test::FuzzTarget target =
        patchbay::test::fuzzTargets().value(qEnvironmentVariable("PATCHBAY_FUZZ_TARGET"));
    if (!target(QByteArray(data, qsizetype(size))))
        qFatal("What must always hold did not");
    return 0;
}
