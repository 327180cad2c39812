#pragma once

#include "core/api/host.h"

#include <QTimer>

namespace patchbay {

/// How often each tool was called through Patchbay, in the last 30 days.
class CallCounts : public QObject
{
    Q_OBJECT

public:
    explicit CallCounts(Host &host);

    qint64 of(const QString &server, const QString &tool) const { return m_calls.value({server, tool}); }

signals:
    void changed();

private:
    void countIfDue();

    Host &m_host;
    QTimer m_pause; ///< Runs while a count is under way, and a while longer.
    std::optional<quint64> m_countedRevision;
    QHash<std::pair<QString, QString>, qint64> m_calls;
};

} // namespace patchbay
