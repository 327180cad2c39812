#include "ui/serversettings/straylist.h"

#include "core/base/text.h"
#include "ui/serversettings/keyrow.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace patchbay {

StrayList::StrayList(Kind kind, ServerSettingsStore &store)
    : m_kind(kind)
    , m_store(store)
    , m_title(kind == Kind::Invalid ? tr("Invalid values") : tr("Unknown keys"))
{
    setObjectName(kind == Kind::Invalid ? "invalidKeys" : "unknownKeys");
    const QString help = kind == Kind::Invalid
                             ? tr("The server cannot start with these values. Remove them, then set them again.")
                             : tr("Patchbay ignores these keys. Hermes or another program may still use them.");
    setLayout(column({settingsHeading(m_title, nullptr),
                      row({paragraph(mutedLabel(help))}, 0, {space::page, space::tiny, space::page, space::tiny})},
                     0));
}

void StrayList::present(QList<StrayKey> strays, const SettingsFilter &filter)
{
    constexpr qsizetype maxRows = 50;
    strays.removeIf([&](const StrayKey &stray) {
        return stray.isKnown != (m_kind == Kind::Invalid) || !filter.matches(m_title + u'\n' + stray.steps.join(u'.'));
    });
    setVisible(!strays.isEmpty());
    if (strays == m_strays)
        return;
    m_strays = strays;
    qDeleteAll(std::exchange(m_rows, {}));
    for (const StrayKey &stray : strays.mid(0, maxRows))
        m_rows.append(rowFor(stray));
    if (strays.size() > maxRows) {
        const QString rest = tr("%L1 more are not shown. Search to find them.").arg(strays.size() - maxRows);
        m_rows.append(widgetWith(row({mutedLabel(rest)}, 0, {space::page, space::tiny, space::page, 0})));
    }
    for (QWidget *line : std::as_const(m_rows)) {
        layout()->addWidget(line);
        line->show(); // A layout would wait for the next turn of the event loop.
    }
    emit rowsAdded();
}

QWidget *StrayList::rowFor(const StrayKey &stray)
{
    const QString path = excerpt(stray.steps.join(u'.'), 100);
    auto *text = new ElidedLabel(fonts::fixed(), QPalette::WindowText);
    text->setText(path + ": " + stray.text);
    auto *problem = new ToneLabel(Tone::Attention, fonts::secondary());
    QPushButton *remove = pushButton("removeKey/" + path, tr("Remove"));
    remove->setAccessibleName(tr("Remove %1").arg(path));
    connect(remove, &QPushButton::clicked, this, [this, stray] { m_store.remove(stray); });
    QWidget *line = widgetWith(row({Wide{widgetWith(column({text, problem}, 0))}, remove}, space::medium,
                                   {space::page, space::tiny, space::page, space::tiny}));
    showProblems(*problem, stray.problems);
    return line;
}

} // namespace patchbay
