#pragma once

#include "ui/serversettings/keygroup.h"

namespace patchbay {

/// The keys that can only be removed: either the unknown ones, or the known ones with a value of the wrong type.
class StrayList : public QWidget
{
    Q_OBJECT

public:
    enum class Kind { Invalid, Unknown };

    StrayList(Kind kind, ServerSettingsStore &store);

    /// Hides itself if no row is left.
    void present(QList<StrayKey> strays, const SettingsFilter &filter);

signals:
    void rowsAdded();

private:
    QWidget *rowFor(const StrayKey &stray);

    Kind m_kind;
    ServerSettingsStore &m_store;
    QString m_title;
    QList<StrayKey> m_strays;
    QWidgetList m_rows;
};

} // namespace patchbay
