#pragma once

#include "models/serverstore.h"

#include <QWidget>

namespace patchbay {

/// Accept or Hide, for the tool on show if that is new or has changed.
class ReviewBar : public QWidget
{
    Q_OBJECT

public:
    explicit ReviewBar(ServerStore &store);

    /// Accepting is refused if the server's list is no longer that of `revision`, which the person has seen.
    void offerFor(const QString &server, const std::optional<Tool> &tool, quint64 revision);

private:
    AcceptTools m_subject;
};

} // namespace patchbay
