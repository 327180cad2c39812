#pragma once

#include "models/serverstore.h"

#include <QScrollArea>

class QFormLayout;
class QLabel;

namespace patchbay {

class Banner;
class ProbeView;

/// What is known of one server, what its entry deserves a word about, and the steps of a probe.
class OverviewTab : public QScrollArea
{
    Q_OBJECT

public:
    explicit OverviewTab(ServerStore &store);

    void showServer(const QString &name);
    void probe();

private:
    void refresh();
    /// A fact with no value is left out.
    void showFact(const QString &name, const QString &title, const QString &value, const QFont &font);

    ServerStore &m_store;
    QString m_server;
    Banner *m_problems;
    QFormLayout *m_facts;
    QHash<QString, QLabel *> m_values;
    QLabel *m_probeHint;
    ProbeView *m_probe;
};

} // namespace patchbay
