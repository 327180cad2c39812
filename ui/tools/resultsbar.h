#pragma once

#include "models/tools/tooltablemodel.h"

#include <QWidget>

class QAction;
class QPushButton;

namespace patchbay {

class ElidedLabel;

/// The count and token cost of the listed tools, with the bulk actions on them.
class ResultsBar : public QWidget
{
    Q_OBJECT

public:
    /// `name` starts the object names of its parts.
    ResultsBar(const QString &name, ToolTableModel &model);

    /// For a menu. It is the only place for those whose links do not fit.
    QList<QAction *> bulkActions() const { return {m_enable, m_enableOnly, m_disable}; }
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void refresh();
    void fitLinks();

    ToolTableModel &m_model;
    ElidedLabel *m_counts;
    QAction *m_enable;
    QAction *m_enableOnly;
    QAction *m_disable;
    QList<std::pair<QAction *, QPushButton *>> m_links; ///< From right to left.
};

} // namespace patchbay
