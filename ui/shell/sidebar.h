#pragma once

#include "core/api/host.h"

#include <QWidget>

class QBoxLayout;
class QMenu;

namespace patchbay {

/// Says which machine and file the window works on, and switches between the pages.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    Sidebar(const Host &host, QMenu *hosts, QMenu *menu);

    /// A checkable action, whose data is the number on its badge, or a quiet note.
    void addPage(QAction *action, const QString &icon);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QBoxLayout *m_pages;
};

} // namespace patchbay
