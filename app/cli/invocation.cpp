#include "app/cli/invocation.h"

#include "app/cli/console.h"

#include <nlohmann/json.hpp>

namespace patchbay {

ExitCode exitCodeFor(const Error &error)
{
    if (error.asksForSignIn())
        return ExitCode::SignInNeeded;
    return error.kind == ErrorKind::BadInput || error.kind == ErrorKind::UnknownName ? ExitCode::WrongUsage
                                                                                     : ExitCode::Failed;
}

Invocation::Invocation(const QCommandLineParser &parser, Home home, Host *host, Instant started)
    : m_parser(parser)
    , m_home(std::move(home))
    , m_host(host)
    , m_started(started)
{}

void Invocation::finish(ExitCode code)
{
    qDeleteAll(findChildren<Request *>(Qt::FindDirectChildrenOnly));
    QCoreApplication::exit(int(code));
}

void Invocation::finishWith(const Json &json, const QString &text, ExitCode code)
{
    if (wantsJson())
        console::printJson(json);
    else
        console::print(text);
    finish(code);
}

void Invocation::print(const EditReceipt &receipt) const
{
    const Message summary =
        isRemote() ? Message::tr("%1, on %2").arg(receipt.summary).arg(m_parser.value("host")) : receipt.summary;
    if (wantsJson())
        console::printJson(Json{{"changed", receipt.changed}});
    else
        console::print(receipt.changed ? summary.toString() + u'.' : tr("Nothing to change."));
}

void Invocation::fail(const Error &error)
{
    console::printError(error);
    if (error.asksForSignIn() && !operands().isEmpty())
        printSignInHint(operands().first());
    finish(exitCodeFor(error));
}

void Invocation::printSignInHint(const QString &server) const
{
    console::note("  "
                  + tr("To sign in: patchbay-cli login %1")
                        .arg(isRemote() ? server + " --host " + m_parser.value("host") : server));
}

void Invocation::treatInterruptAsDone()
{
    setInterruptHandler([this] { finish(); });
}

void Invocation::interrupt()
{
    if (m_onInterrupt) {
        m_onInterrupt();
        return;
    }
    console::note(tr("Interrupted."));
    finish(ExitCode::Failed);
}

} // namespace patchbay
