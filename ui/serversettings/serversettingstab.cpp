#include "ui/serversettings/serversettingstab.h"

#include "ui/serversettings/sandboxsection.h"
#include "ui/serversettings/straylist.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/segmentedcontrol.h"

#include <QAction>
#include <QScrollArea>
#include <QScrollBar>

namespace patchbay {

ServerSettingsTab::ServerSettingsTab(ServerStore &store, QAction *edit)
    : m_store(store)
    , m_sandboxStore(store)
    , m_edit(edit)
    , m_search(searchField("serverSettingsSearch", tr("Search settings (Ctrl+F)")))
    , m_scope(new SegmentedControl("serverSettingsScope", tr("Settings to list"), {tr("All"), tr("Changed")}))
    , m_sheet(widgetWith(column({}, 0, {0, 0, 0, space::page})))
    , m_scroller(scroller(m_sheet))
    , m_empty(new EmptyState("serverSettingsEmpty", m_scroller))
{
    m_sheet->setObjectName("serverSettings");
    m_sheet->setMaximumWidth(64 * fontMetrics().height());
    m_sheet->setFocusPolicy(Qt::ClickFocus); // A click beside a field leaves it, which saves it.
    m_scope->setCurrent(0);
    setLayout(column({row({Wide{m_search}, m_scope, Stretch()}, space::control,
                          {space::page, space::control, space::page, space::control}),
                      divider(), Wide{m_empty}},
                     0));

    connect(this, &Page::shown, &m_store, [this] { m_store.setActive(true); });
    connect(this, &Page::hidden, &m_store, [this] { m_store.setActive(false); });
    connect(&m_store, &ServerSettingsStore::changed, this, &ServerSettingsTab::present);
    connect(this, &Page::shown, &m_sandboxStore, [this] { m_sandboxStore.setActive(true); });
    connect(this, &Page::hidden, &m_sandboxStore, [this] { m_sandboxStore.setActive(false); });
    connect(m_search, &QLineEdit::textChanged, this, &ServerSettingsTab::present);
    connect(m_scope, &SegmentedControl::chosen, this, [this](int index) {
        m_onlyChanged = index == 1;
        present();
    });
}

void ServerSettingsTab::showServer(const QString &name)
{
    for (KeyGroup *group : std::as_const(m_groups))
        group->commit();
    m_store.setServer(name);
    m_sandboxStore.setServer(name);
}

void ServerSettingsTab::addGroups()
{
    using Group = EntryKey::Group;
    auto *edit = new LinkButton("serverSettingsEdit", tr("Edit…"));
    auto *tools = new LinkButton("serverSettingsTools", tr("Choose tools"));
    connect(edit, &LinkButton::clicked, m_edit, &QAction::trigger);
    connect(tools, &LinkButton::clicked, this, &ServerSettingsTab::toolsRequested);
    const QMap<Group, QWidget *> links{{Group::Connection, edit}, {Group::Tools, tools}};

    QMap<Group, KeyGroup *> groups;
    for (const EntryKey &key : entryKeys()) {
        if (!groups.contains(key.row.group))
            groups.insert(key.row.group, new KeyGroup(key.row.group, m_store, links.value(key.row.group)));
    }
    m_groups = groups.values();
    m_strays = {new StrayList(StrayList::Kind::Invalid, m_store), new StrayList(StrayList::Kind::Unknown, m_store)};

    auto *sheet = qobject_cast<QBoxLayout *>(m_sheet->layout());
    sheet->addWidget(m_strays.first());
    for (KeyGroup *group : std::as_const(m_groups))
        sheet->addWidget(group);
    m_sandbox = new SandboxSection(m_sandboxStore);
    sheet->insertWidget(sheet->indexOf(groups[Group::Connection]) + 1, m_sandbox);
    connect(m_sandbox, &SandboxSection::rowsAdded, this, [this] { tabInLayoutOrder(this); });
    connect(&m_sandboxStore, &SandboxStore::changed, m_sandbox,
            [this] { m_sandbox->present({m_search->text(), m_onlyChanged}); });
    sheet->addWidget(m_strays.last());
    sheet->addStretch(1);
    tabInLayoutOrder(this);
    for (const StrayList *list : std::as_const(m_strays))
        connect(list, &StrayList::rowsAdded, this, [this] { tabInLayoutOrder(this); });
}

void ServerSettingsTab::present()
{
    const std::optional<Result<KeyReport>> &report = m_store.report();
    // Until the answer is in, the rows are still those of another server.
    m_sheet->setEnabled(report.has_value());
    if (!report)
        return;
    if (*report) {
        presentReport(**report);
    } else {
        m_empty->setContent(EmptyState::Content{"alert", tr("The settings could not be read"),
                                                report->error().message.toString(), tr("Retry"),
                                                [this] { m_store.fetch(); }});
    }
}

void ServerSettingsTab::presentReport(const KeyReport &report)
{
    if (m_groups.isEmpty())
        addGroups();
    const SettingsFilter filter{m_search->text(), m_onlyChanged};
    for (KeyGroup *group : std::as_const(m_groups))
        group->present(filter);
    for (StrayList *list : std::as_const(m_strays))
        list->present(report.strays, filter);
    m_sandbox->present(filter);

    if (m_sandbox->isHidden() && std::ranges::all_of(m_groups, &QWidget::isHidden)
        && std::ranges::all_of(m_strays, &QWidget::isHidden)) {
        m_empty->setContent(
            EmptyState::Content{"search", tr("No matching settings"),
                                tr("Some settings are only for local servers, or only for those with a URL."),
                                tr("Clear filter"), [this] { showAll(); }});
    } else {
        m_empty->setContent(std::nullopt);
    }
    if (std::exchange(m_presentedServer, m_store.server()) != m_store.server())
        scrollToFirstError();
}

/// What makes a server invalid may be far down the list.
void ServerSettingsTab::scrollToFirstError()
{
    // Each turn lays out one level: the rows, the groups, the sheet, and the scroll area.
    for (int level = 0; level < 4; ++level)
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QWidgetList wrong;
    for (const EntryKey &key : entryKeys()) {
        if (const KeyState *state = m_store.state(key.path); state && hasError(*state))
            wrong.append(m_sheet->findChild<QWidget *>("setting/" + key.path));
    }
    wrong.append(m_strays.first());
    wrong.removeIf([](const QWidget *place) { return !place || !place->isVisible(); });
    if (wrong.isEmpty())
        return;
    const auto topOf = [this](const QWidget *place) { return place->mapTo(m_sheet, QPoint()).y(); };
    m_scroller->verticalScrollBar()->setValue(topOf(std::ranges::min(wrong, {}, topOf)));
}

void ServerSettingsTab::showAll()
{
    m_onlyChanged = false;
    m_scope->setCurrent(0);
    m_search->clear();
    m_search->setFocus();
    present();
}

} // namespace patchbay
