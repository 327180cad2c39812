#pragma once

#include "core/api/host.h"

#include <QPointer>
#include <QWidget>

class QLabel;
class QPlainTextEdit;

namespace patchbay {

class ActivityModel;
class ToneLabel;

/// One call: why it failed, and its arguments and result if they were kept.
class CallDetails : public QWidget
{
    Q_OBJECT

public:
    explicit CallDetails(Host &host);

    void showCall(const ActivityModel &model, int row);

signals:
    void closeWanted();

private:
    /// A heading with Copy, and the text under it. It is hidden while there is no text.
    struct Section
    {
        using MakeView = QPlainTextEdit *(*)(const QString &name, const QString &accessibleName);

        Section(const QString &name, const QString &title, QLabel *heading, MakeView makeView);
        void setText(const QString &text) const;

        QPlainTextEdit *view;
        QWidget *widget;
    };

    void showPayload(const Result<CallPayload> &payload);

    Host &m_host;
    CallRecord m_call;
    QLabel *m_title;
    QLabel *m_facts;
    ToneLabel *m_causeHeading;
    Section m_cause;
    Section m_request;
    Section m_result;
    QLabel *m_note;
    QPointer<Request> m_payloadRequest;
};

} // namespace patchbay
