#include "app/cli/invocation.h"

#include "app/cli/console.h"

namespace patchbay {

ExitCode exitCodeFor(const Error &error)
{
    if (error.asksForSignIn())
        return ExitCode::SignInNeeded;
    return error.kind == ErrorKind::BadInput || error.kind == ErrorKind::UnknownName ? ExitCode::WrongUsage
                                                                                     : ExitCode::Failed;
}

Invocation::Invocation(const QCommandLineParser &parser, Host &host)
    : m_parser(parser)
    , m_host(host)
{}

void Invocation::finish(ExitCode code)
{
    qDeleteAll(findChildren<Request *>(Qt::FindDirectChildrenOnly));
    QCoreApplication::exit(int(code));
}

void Invocation::fail(const Error &error)
{
    console::noteError(error);
    if (error.asksForSignIn() && !operands().isEmpty())
        console::note("  " + tr("To sign in: patchbay-cli login %1").arg(operands().first()));
    finish(exitCodeFor(error));
}

void Invocation::interrupt()
{
    if (m_onInterrupt != ExitCode::Done)
        console::note(tr("Interrupted."));
    finish(m_onInterrupt);
}

} // namespace patchbay
