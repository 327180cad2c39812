#pragma once

#include "core/config/entry/entrykeys.h"
#include "models/servers/serversettingsstore.h"

#include <QSet>
#include <QWidget>

namespace patchbay {

class KeyRow;
class LinkButton;

/// Which of a server's settings the user wants listed.
struct SettingsFilter
{
    QString search{};
    bool onlyChanged = false;

    bool isActive() const { return onlyChanged || !search.trimmed().isEmpty(); }
    bool matches(const QString &text) const;
};

/// A group's title, with a line under it. `link` may be null.
QLayout *settingsHeading(const QString &title, QWidget *link);

/// The rows of one group under its heading. The rare ones are folded away, unless they stand out or are searched for.
class KeyGroup : public QWidget
{
    Q_OBJECT

public:
    KeyGroup(EntryKey::Group group, ServerSettingsStore &store, QWidget *link);

    /// Hides itself if no row is left.
    void present(const SettingsFilter &filter);
    void commit();

private:
    static QString titleOf(EntryKey::Group group);

    ServerSettingsStore &m_store;
    QString m_title;
    QList<KeyRow *> m_rows;
    LinkButton *m_more;
    SettingsFilter m_filter;
    QString m_server;
    QSet<const KeyRow *> m_stoodOut; ///< For this server. A row must not vanish under the hand that resets it.
    bool m_isUnfolded = false;
};

} // namespace patchbay
