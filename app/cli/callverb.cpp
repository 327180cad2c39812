#include "app/cli/console.h"
#include "app/cli/terminalinput.h"
#include "app/cli/verbs.h"
#include "core/base/bytes/rawjson.h"
#include "core/base/logging.h"

#include <nlohmann/json.hpp>

namespace patchbay::verbs {
namespace {

void printReadable(const RawObject &result)
{
    const QList<RawJson> content = result["content"].items();
    for (const RawJson &part : content) {
        const RawObject body(part["resource"].exists() ? part["resource"] : part);
        if (body["text"].isString()) {
            console::print(body["text"].toString());
        } else {
            const QStringList facts{part["type"].toString(), body["mimeType"].toString(), body["uri"].toString()};
            console::print(u'[' + facts.join(u' ').simplified() + u']');
        }
    }
    if (content.isEmpty() && result.contains("structuredContent"))
        console::printJson(result["structuredContent"].indented());
}

void printProgress(const CallProgress &progress)
{
    const QString amount =
        progress.total > 0 ? QString("%1/%2").arg(progress.done).arg(progress.total) : QString::number(progress.done);
    console::note(Invocation::tr("progress %1 %2").arg(amount, progress.text).trimmed());
}

bool checkObject(Invocation &run, const Message &what, const QByteArray &text)
{
    const Result<RawJson> json = RawJson::scan(text);
    if (json && json->isObject())
        return true;
    const Message cause =
        Message::tr("%1 must be one JSON object, quoted for the shell, such as '{\"name\": \"value\"}'. %2");
    run.fail({ErrorKind::BadInput, cause.arg(what).arg(json ? Message() : json.error().message)});
    return false;
}

void askForApproval(Invocation &run, QuestionId id, const ApprovalQuestion &question)
{
    askYesOrNo(Invocation::tr("%1 is untrusted, and %2 may change data. Its arguments are:\n%3\nCall it?")
                   .arg(question.server, question.tool, question.arguments),
               &run, [&run, id](bool yes) {
                   run.host().send(AnswerQuestion{id, ApprovalAnswer{yes}}, &run,
                                   failureLogger(lcHost(), "pass on the approval"));
               });
}

void answerQuestion(Invocation &run, const Question &question, const InputAnswer &answer)
{
    if (const auto *approval = std::get_if<ApprovalQuestion>(&question.topic))
        askForApproval(run, question.id, *approval);
    const auto *form = std::get_if<InputQuestion>(&question.topic);
    if (!form)
        return;
    console::note(Invocation::tr("The server asks: %1").arg((form->message + u' ' + form->link).trimmed()));
    if (answer.action != InputAnswer::Action::Accept)
        console::note(
            form->link.isEmpty()
                ? Invocation::tr("Declined. To accept, use --answer with an object of this schema: %1")
                      .arg(QString::fromUtf8(form->schema))
                : Invocation::tr("Declined. To accept, open the link yourself, and call again with --answer '{}'."));
    run.host().send(AnswerQuestion{question.id, answer}, &run, failureLogger(lcHost(), "pass on the answer"));
}

} // namespace

void call(Invocation &run)
{
    const QStringList operands = run.operands();
    const CallTool command{operands[0], operands[1], operands.value(2, "{}").toUtf8(), true};
    const InputAnswer answer = run.options().isSet("answer")
                                   ? InputAnswer{InputAnswer::Action::Accept, run.options().value("answer").toUtf8()}
                                   : InputAnswer{InputAnswer::Action::Decline};
    // Checked here as well, so that a slip in the quoting does not have to wait for a server to start.
    if (!checkObject(run, Message::tr("The arguments"), command.arguments)
        || !checkObject(run, Message::verbatim("--answer"), answer.content))
        return;

    const Request *request = run.then(command, [&run](const CallResult &result) {
        // Checked again, since a remote engine could put anything there.
        const Result<RawJson> json = RawJson::scan(result.json);
        if (!json) {
            run.fail({ErrorKind::Protocol, json.error().message});
            return;
        }
        if (run.wantsJson())
            console::printJson(json->toByteArray());
        else
            printReadable(RawObject(*json));
        run.finish(result.isError ? ExitCode::Failed : ExitCode::Done);
    });
    QObject::connect(request, &Request::progressed, &run, [&run, answer](const Progress &progress) {
        if (const auto *question = std::get_if<Question>(&progress))
            answerQuestion(run, *question, answer);
        else if (const auto *step = std::get_if<CallProgress>(&progress))
            printProgress(*step);
    });
}

} // namespace patchbay::verbs
