#include "ui/questions/inputdialog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "models/common/format.h"
#include "models/schema/schemareader.h"
#include "ui/schema/schemafield.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QUrl>

#include <nlohmann/json.hpp>

namespace patchbay {

namespace {

QString titleFor(const InputQuestion &question, const Host &host)
{
    const QString server = Format::onMachine(excerpt(question.server, 80), host);
    return (question.wantsModel       ? InputDialog::tr("%1 requests a model response")
            : question.link.isEmpty() ? InputDialog::tr("%1 asks for information")
                                      : InputDialog::tr("%1 asks you to open a link"))
        .arg(server);
}

} // namespace

InputDialog::InputDialog(const InputQuestion &question, const Host &host, QWidget *parent)
    : Dialog("inputDialog", titleFor(question, host), parent)
    , m_fault(new ToneLabel(Tone::Error, fonts::secondary()))
{
    const bool isLink = !question.link.isEmpty();
    const QUrl link(question.link, QUrl::StrictMode);
    QWidget *content = widgetWith(column({paragraph(plainLabel(question.message.left(10'000))),
                                          isLink ? makeLinkView(link) : makeForm(question.schema), Stretch()},
                                         space::section, {0, 0, space::control, 0}));
    QWidget *body = scroller(content);
    body->setFixedHeight(std::min(content->layout()->totalHeightForWidth(34 * fontMetrics().height()) + 2 * space::page,
                                  parent->height() - 14 * space::section));

    QPushButton *send = pushButton("inputAccept", isLink ? tr("Open link") : tr("Send"));
    QPushButton *decline = layOut(
        question.wantsModel ? tr("No agent could handle this sampling request. You can write the response yourself.")
        : isLink ? tr("This message and link come from the server. Open the link only if you trust the site.")
                 : tr("Your answers are sent to this server. Never enter a password or an API key here."),
        {body, m_fault}, send);
    decline->setText(tr("Decline"));
    decline->disconnect(this);
    // It opens by itself, so a key that was meant for something else must not agree.
    send->setDefault(false);
    decline->setFocus();
    if (isLink && !isWebLink(link)) {
        m_fault->setMessage(tr("This link cannot be opened: it is not an http(s) URL."));
        send->setEnabled(false);
    }

    confirmDiscardIf([this] { return hasTypedText(); });
    connect(send, &QPushButton::clicked, this, &InputDialog::submit);
    connect(decline, &QPushButton::clicked, this, [this] {
        m_answer.action = InputAnswer::Action::Decline;
        reject();
    });
}

QWidget *InputDialog::makeForm(const QByteArray &schema)
{
    const Result<Json> parsed = parseJson(schema.size() > 64 * limits::kibibyte ? QByteArray() : schema);
    const SchemaPtr fields = readSchema(parsed ? *parsed : Json());
    return m_form = SchemaField::make({fields, "field", windowTitle(), fields->startingValue()});
}

/// The site stands apart and in its ASCII form, so that neither a long address nor a look-alike letter hides it.
QWidget *InputDialog::makeLinkView(const QUrl &link)
{
    QPlainTextEdit *address = codeView("inputLink", tr("Full URL"));
    address->setPlainText(link.toString(QUrl::FullyEncoded));
    address->setFixedHeight(3 * metrics::controlHeight());
    return widgetWith(column({paragraph(plainLabel(Format::site(link), fonts::heading())), address}));
}

void InputDialog::submit()
{
    if (m_form && !m_form->validate()) {
        m_fault->setMessage(tr("Fix the highlighted fields."));
        return;
    }
    const RawJson content = m_form ? m_form->requiredValue() : RawJson();
    m_answer = {InputAnswer::Action::Accept, content.isObject() ? content.toByteArray() : "{}"};
    accept();
}

} // namespace patchbay
