#pragma once

#include "core/api/host.h"

#include <QToolButton>

namespace patchbay {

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
