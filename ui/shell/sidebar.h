#pragma once

#include "core/api/status.h"

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace patchbay {

class ElidedLabel;

/// Says which machine and file the window works on, and switches between the pages.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    explicit Sidebar(QMenu *menu);

    /// A checkable action, whose data is the number on its badge.
    void addPage(QAction *action, const QString &icon);
    void showConfig(const ConfigStatus &config);
    void showLink(const EngineLink &link);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    ElidedLabel *m_profile;
    ElidedLabel *m_engine;
    QWidget *m_hostCard;
    QBoxLayout *m_pages;
    ElidedLabel *m_file;
};

} // namespace patchbay
