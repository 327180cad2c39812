#pragma once

#include "core/api/host.h"

#include <QToolButton>
#include <QWidget>

class QBoxLayout;
class QMenu;

namespace patchbay {

/// Says which machine and profile the window works on, and switches between the pages.
class Sidebar : public QWidget
{
    Q_OBJECT

public:
    Sidebar(const Host &host, QMenu *hosts);

    /// A checkable action, whose data is the number on its badge, or a quiet note.
    void addPage(QAction *action, const QString &icon);
    /// Above the pages that are added next.
    void addHeading(const QString &text);
    /// The pages that are added next go to the foot.
    void addStretch();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QBoxLayout *m_pages;
};

class ElidedLabel;

/// Names the machine and profile that edits land on, and opens the menu of the others. A remote one is tinted.
class HostCard : public QToolButton
{
    Q_OBJECT

public:
    HostCard(const Host &host, QMenu *hosts);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void refresh();

    const Host &m_host;
    ElidedLabel *m_machine;
    ElidedLabel *m_profile;
    ElidedLabel *m_engine;
};

} // namespace patchbay
