#pragma once

#include "models/diagnostics/diagnosticsstore.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;
class QScrollArea;

namespace patchbay {

/// A row for each group of findings. A group of several expands to a row for each, and errors start expanded.
class FindingList : public QWidget
{
    Q_OBJECT

public:
    FindingList();

    /// Those that are dismissed come last.
    void setGroups(const QList<FindingGroup> &groups);

signals:
    void fixWanted(const patchbay::Finding &finding);
    void dismissalWanted(const QStringList &keys, bool dismissed);
    /// Its buttons are new, so the tab order is lost.
    void rebuilt();

private:
    void rebuild();
    void addGroup(QBoxLayout *rows, const FindingGroup &group);
    QLayout *headingFor(const FindingGroup &group);
    QLayout *rowFor(const Finding &finding, bool isInGroup);
    QPushButton *dismissButton(const QString &name, const FindingGroup &group, const QString &title);
    bool isExpanded(const FindingGroup &group) const { return m_expanded.value(group.id(), group.isError()); }
    QList<QPushButton *> buttons() const;

    QScrollArea *m_area;
    QList<FindingGroup> m_groups;
    QHash<QString, bool> m_expanded; ///< By id, for those that the user has toggled.
};

} // namespace patchbay
