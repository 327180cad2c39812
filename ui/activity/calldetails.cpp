#include "ui/activity/calldetails.h"

#include "models/activity/activitymodel.h"
#include "models/common/format.h"
#include "ui/activity/calltable.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/jsonview.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

#include <QPlainTextEdit>
#include <QScrollArea>

namespace patchbay {

CallDetails::Section::Section(const QString &name, const QString &title, QLabel *heading, MakeView makeView)
    : view(makeView(name, title))
    , widget(new QWidget)
{
    heading->setText(title);
    auto *copy = new LinkButton(name + "Copy", CallDetails::tr("Copy"));
    copy->setAccessibleDescription(title);
    connect(copy, &QPushButton::clicked, view, [copy, view = view] { copyThrough(copy, view->toPlainText()); });
    widget->setLayout(column({row({Wide{heading}, copy}), view}, space::tiny));
}

void CallDetails::Section::setText(const QString &text) const
{
    view->setPlainText(text);
    widget->setVisible(!text.isEmpty());
}

CallDetails::CallDetails(Host &host)
    : m_host(host)
    , m_title(new ElidedLabel(fonts::heading(), QPalette::WindowText, Qt::ElideMiddle))
    , m_facts(paragraph(mutedLabel()))
    , m_causeHeading(new ToneLabel(Tone::Error, fonts::strong()))
    , m_cause("callError", tr("Error"), m_causeHeading, codeView)
    , m_request("callRequest", tr("Request"), plainLabel({}, fonts::strong()), jsonView)
    , m_result("callResult", tr("Result"), plainLabel({}, fonts::strong()), jsonView)
    , m_note(paragraph(mutedLabel()))
{
    setObjectName("callDetails");
    auto *close = new LinkButton("closeCallDetails", tr("Close"));
    connect(close, &QPushButton::clicked, this, &CallDetails::closeWanted);
    m_cause.view->setMaximumHeight(8 * fontMetrics().height());
    QBoxLayout *content = column({column({row({Wide{m_title}, close}), m_facts}, 0), m_cause.widget,
                                  Wide{m_request.widget}, Wide{m_result.widget}, m_note},
                                 space::medium, {space::section, space::medium, space::section, space::medium});
    m_cause.widget->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    content->addStretch();
    setLayout(column({scroller(widgetWith(content))}));
}

void CallDetails::showCall(const ActivityModel &model, int row)
{
    const CallRecord &call = model.callAt(row);
    if (std::exchange(m_call, call) == call)
        return;
    const QModelIndex outcome = model.index(row, ActivityModel::OutcomeColumn);
    m_title->setText(call.tool);
    m_facts->setText(
        QStringList{call.server, call.agent, Format::moment(call.time), Format::duration(call.duration)}.join("  ·  "));
    m_causeHeading->setTone(toneOfCall(outcome));
    m_causeHeading->setMessage(outcome.data().toString());
    m_cause.setText(outcome.data(ActivityModel::CauseRole).toString());
    m_request.setText({});
    m_result.setText({});
    m_note->hide();

    delete m_payloadRequest;
    m_payloadRequest = m_host.send(ReadCallPayload{call.id}, this, std::bind_front(&CallDetails::showPayload, this));
}

void CallDetails::showPayload(const Result<CallPayload> &payload)
{
    if (payload) {
        m_request.setText(Format::indentedJson(payload->arguments));
        m_result.setText(Format::indentedJson(payload->result));
    }
    m_note->setText(payload ? tr("This call’s arguments and result were not kept.")
                            : payload.error().message.toString());
    m_note->setVisible(!payload || (payload->arguments.isEmpty() && payload->result.isEmpty()));
}

} // namespace patchbay
