#include "ui/serversettings/keygroup.h"

#include "core/base/searchwords.h"
#include "ui/serversettings/keyrow.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"

namespace patchbay {

bool SettingsFilter::matches(const QString &text) const
{
    return SearchWords(search).areAllIn({text});
}

QLayout *settingsHeading(const QString &title, QWidget *link)
{
    QBoxLayout *line = row({plainLabel(title, fonts::heading()), Stretch()});
    if (link)
        line->addWidget(link);
    return column({line, divider()}, space::tiny, {space::page, space::section, space::page, space::tiny});
}

KeyGroup::KeyGroup(EntryKey::Group group, ServerSettingsStore &store, QWidget *link)
    : m_store(store)
    , m_title(titleOf(group))
    , m_more(new LinkButton("moreSettings" + QString::number(int(group)), {}))
{
    QBoxLayout *rows = column({settingsHeading(m_title, link)}, 0);
    setLayout(rows);
    for (const bool isRare : {false, true}) {
        for (const EntryKey &key : entryKeys()) {
            if (key.row.control != EntryKey::Control::None && key.row.group == group && key.row.isRare == isRare)
                rows->addWidget(m_rows.emplaceBack(new KeyRow(key, store)));
        }
    }
    rows->addLayout(row({m_more, Stretch()}, 0, {space::page, 0, space::page, 0}));
    connect(m_more, &LinkButton::clicked, this, [this] {
        m_isUnfolded = !m_isUnfolded;
        present(m_filter);
    });
}

QString KeyGroup::titleOf(EntryKey::Group group)
{
    switch (group) {
    case EntryKey::Group::Connection:
        return tr("Connection");
    case EntryKey::Group::General:
        return tr("General");
    case EntryKey::Group::Timeouts:
        return tr("Timeouts");
    case EntryKey::Group::Tools:
        return tr("Tools");
    case EntryKey::Group::Requests:
        return tr("Requests from the server");
    case EntryKey::Group::SignIn:
        return tr("Sign-in (OAuth)");
    case EntryKey::Group::Network:
        return tr("Network and TLS");
    }
    Q_UNREACHABLE();
}

void KeyGroup::present(const SettingsFilter &filter)
{
    if (m_server != m_store.server() || m_filter.onlyChanged != filter.onlyChanged)
        m_stoodOut.clear();
    m_server = m_store.server();
    m_filter = filter;

    int foldable = 0;
    bool hasRows = false;
    for (KeyRow *line : std::as_const(m_rows)) {
        const KeyState *state = m_store.state(line->key().path);
        if (!state) {
            line->hide();
            continue;
        }
        line->present(*state);
        if (line->standsOut())
            m_stoodOut.insert(line);
        const bool isFoldable = line->key().row.isRare && !m_stoodOut.contains(line) && !filter.isActive();
        const bool isWanted =
            filter.matches(m_title + u'\n' + line->searchText()) && (!filter.onlyChanged || m_stoodOut.contains(line));
        line->setVisible(isWanted && (m_isUnfolded || !isFoldable));
        foldable += isFoldable;
        hasRows |= isWanted;
    }
    m_more->setText(m_isUnfolded ? tr("Show fewer") : tr("Show %L1 more").arg(foldable));
    m_more->setAccessibleName(m_title + ": " + m_more->text());
    m_more->setVisible(foldable > 0);
    setVisible(hasRows);
}

void KeyGroup::commit()
{
    for (KeyRow *line : std::as_const(m_rows))
        line->commit();
}

} // namespace patchbay
