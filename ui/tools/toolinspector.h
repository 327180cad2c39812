#pragma once

#include "core/api/host.h"
#include "models/common/serverstore.h"

#include <QPointer>
#include <QTextEdit>
#include <QWidget>

namespace patchbay {

/// One tool in full: its registered name, description, parameters and schema. The text is inserted, never parsed as
/// markup.
class ToolInspector : public QTextEdit
{
    Q_OBJECT

public:
    explicit ToolInspector(ServerStore &store);

    /// With no tool, it says how to choose one. `decision` says why the tool is enabled or disabled.
    void showTool(const QString &server, const std::optional<Tool> &tool, const QString &decision);

signals:
    /// Once it is shown. `revision` is that of the list that it came from, at the latest.
    void shown(const QString &server, const std::optional<patchbay::Tool> &tool, quint64 revision);

protected:
    void changeEvent(QEvent *event) override;

private:
    void compose();
    void showDecision();

    const ServerStore &m_store;
    Host &m_host;
    std::optional<Tool> m_tool;
    QStringList m_subject; ///< The server, the tool and the revision of its list.
    QString m_decision;
    QTextCursor m_decisionPlace; ///< Null while the text is not that of the subject.
    ToolDetails m_details;
    ToolOverride m_override;
    QPointer<Request> m_request;
};

/// Run and Customize for the tool shown, or Accept and Disable if that is new or has changed.
class ToolActionBar : public QWidget
{
    Q_OBJECT

public:
    explicit ToolActionBar(ServerStore &store);

    /// Accepting is refused if the server's list is no longer that of `revision`, which the user has seen.
    void offerFor(const QString &server, const std::optional<Tool> &tool, quint64 revision);

private:
    const Host &m_host;
    QPushButton *m_accept;
    QPushButton *m_hide;
    QPushButton *m_override;
    QString m_server;
    Tool m_tool;
    quint64 m_revision = 0;
};

} // namespace patchbay
