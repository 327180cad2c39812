#include "app/cli/invocation.h"

#include "app/cli/console.h"

namespace patchbay {

ExitCode exitCodeFor(const Error &error)
{
    if (error.kind == ErrorKind::SignInNeeded)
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
    finish(exitCodeFor(error));
}

void Invocation::interrupt()
{
    if (m_onInterrupt != ExitCode::Done)
        console::note(tr("Interrupted."));
    finish(m_onInterrupt);
}

} // namespace patchbay
