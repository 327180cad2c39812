#include "app/cli/console.h"
#include "app/cli/verbs.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {
namespace {

void printReadable(const Json &result)
{
    const Json &content = member(result, "content");
    for (const Json &part : content) {
        const Json &body = part.contains("resource") ? part["resource"] : part;
        if (member(body, "text").is_string()) {
            console::print(textOf(body["text"]));
        } else {
            const QStringList facts{textOf(member(part, "type")), textOf(member(body, "mimeType")),
                                    textOf(member(body, "uri"))};
            console::print(u'[' + facts.join(u' ').simplified() + u']');
        }
    }
    if (content.empty() && result.contains("structuredContent"))
        console::printJson(result["structuredContent"]);
}

void noteProgress(const CallProgress &progress)
{
    const QString amount =
        progress.total > 0 ? QString("%1/%2").arg(progress.done).arg(progress.total) : QString::number(progress.done);
    console::note(Invocation::tr("progress %1 %2").arg(amount, progress.text).trimmed());
}

} // namespace

void call(Invocation &run)
{
    const QStringList operands = run.operands();
    const CallTool command{operands[0], operands[1], operands.value(2, "{}").toUtf8()};
    // Checked here as well, so that a slip in the quoting does not have to wait for a server to start.
    if (const Result<Json> arguments = parseJson(command.arguments); !arguments || !arguments->is_object()) {
        const Message cause = Message::tr(
            "The arguments must be one JSON object, quoted for the shell, such as '{\"name\": \"value\"}'. %1");
        run.fail({ErrorKind::BadInput, cause.arg(arguments ? Message() : arguments.error().message)});
        return;
    }
    const Request *request = run.then(command, [&run](const CallResult &result) {
        if (run.wantsJson())
            console::printJson(result.json);
        else
            printReadable(*parseJson(result.json));
        run.finish(result.isError ? ExitCode::Failed : ExitCode::Done);
    });
    QObject::connect(request, &Request::progressed, &run,
                     [](const Progress &progress) { noteProgress(std::get<CallProgress>(progress)); });
}

} // namespace patchbay::verbs
