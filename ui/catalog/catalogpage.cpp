#include "ui/catalog/catalogpage.h"

#include "core/catalog/builtincatalog.h"
#include "ui/catalog/cardgrid.h"
#include "ui/catalog/entrypane.h"
#include "ui/catalog/registrydialog.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/segmentedcontrol.h"

#include <QAction>
#include <QComboBox>

namespace patchbay {

namespace {

/// The last stands for all.
constexpr std::array catalogCategories{"popular", "code", "files", "web", "work", "cloud", ""};
constexpr int allCategories = int(catalogCategories.size()) - 1;

QStringList categoryTitles()
{
    return {CatalogPage::tr("Popular"), CatalogPage::tr("Code"), CatalogPage::tr("Files and data"),
            CatalogPage::tr("Web"),     CatalogPage::tr("Work"), CatalogPage::tr("Cloud"),
            CatalogPage::tr("All")};
}

} // namespace

CatalogPage::CatalogPage(ServerStore &servers, SignInStore &signIns, SignInLauncher &launcher, QAction *enterServer)
    : m_store(servers, signIns)
    , m_model(new CatalogModel(m_store, this))
    , m_count(new ElidedLabel(fonts::body(), QPalette::PlaceholderText))
    , m_search(searchField("catalogSearch", tr("Search the catalog")))
    , m_categories(new SegmentedControl("catalogCategory", tr("Category"), categoryTitles()))
    , m_categoryBox(new QComboBox)
    , m_pageProblem(new Banner("registryProblem", {space::page, 0, space::page, space::control}))
    , m_grid(new CardGrid(*m_model))
    , m_emptyState(new EmptyState("catalogEmpty", m_grid))
    , m_notHere(mutedLabel(tr("Not here?")))
    , m_toRegistry(new LinkButton("searchRegistry", tr("Search the MCP Registry")))
    , m_more(pushButton("registryMore", tr("More results")))
    , m_pane(new EntryPane(m_store))
    , m_paneEdge(divider(Qt::Vertical))
{
    m_count->setObjectName("catalogCount");
    m_categoryBox->setObjectName("catalogCategoryBox");
    m_categoryBox->setAccessibleName(tr("Category"));
    m_categoryBox->addItems(categoryTitles());
    auto *back = new LinkButton("registryBack", tr("Back to the catalog"));
    auto *change = new LinkButton("registryChange", tr("Change registry…"));
    m_registryBar = widgetWith(row({back, change}));
    QLayout *bar =
        row({m_categories, m_categoryBox, m_registryBar, Stretch()}, 0, {space::page, space::tiny, 0, space::medium});
    QWidget *browser = widgetWith(column({pageHeader(tr("Catalog"), m_count, {m_search}), bar, m_pageProblem,
                                          Wide{m_emptyState}, makeFooter(enterServer)},
                                         0));
    browser->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(row({Wide{browser}, m_paneEdge, m_pane}, 0));
    m_pane->hide();
    tabInLayoutOrder(this);

    connect(m_categories, &SegmentedControl::chosen, this, &CatalogPage::chooseCategory);
    connect(m_categoryBox, &QComboBox::activated, this, &CatalogPage::chooseCategory);
    connect(m_search, &QLineEdit::textChanged, this, &CatalogPage::showBuiltIn);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        m_wantsFirst = !m_isRegistry;
        if (m_isRegistry)
            searchRegistry();
        else
            openFirstIfWanted();
    });
    connect(back, &QPushButton::clicked, this, [this] { setRegistryMode(false); });
    connect(change, &QPushButton::clicked, this, &CatalogPage::changeRegistry);
    connect(m_model, &CatalogModel::updated, this, &CatalogPage::refresh);
    connect(m_model, &CatalogModel::updated, this, &CatalogPage::openFirstIfWanted);
    connect(m_grid, &CardGrid::opened, this,
            [this](const QModelIndex &index) { openEntry(m_model->entryAt(index.row())); });
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection &now) {
        if (!now.isEmpty() && !m_pane->isHidden())
            m_pane->showEntry(m_model->entryAt(now.first().top()));
    });
    connect(escapeAction(m_grid), &QAction::triggered, this, &CatalogPage::closePane);
    connect(m_pane, &EntryPane::closeWanted, this, &CatalogPage::closePane);
    connect(m_pane, &EntryPane::serverWanted, this, &CatalogPage::serverWanted);
    connect(m_pane, &EntryPane::linkWanted, this, [this, &launcher, &servers](const QString &link) {
        launcher.openLink(link, this, [&servers](const Error &error) { emit servers.failed(error); });
    });
    // Reading the catalog is left out of the window's start.
    connect(this, &Page::shown, this, [this] {
        if (!m_isFilled)
            showBuiltIn();
    });
}

CatalogPage::~CatalogPage()
{
    // They refer to the store, which would otherwise go first.
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    delete m_model;
}

QWidget *CatalogPage::makeFooter(QAction *enterServer)
{
    auto *enter = new LinkButton("enterServer", tr("Enter a command or URL"));
    auto *links = new QWidget;
    auto *flow = new FlowLayout(links);
    m_notHere->setFont(fonts::body());
    for (QWidget *item : std::initializer_list<QWidget *>{m_more, m_notHere, m_toRegistry, enter})
        flow->addWidget(item);
    connect(enter, &QPushButton::clicked, enterServer, &QAction::trigger);
    connect(m_toRegistry, &QPushButton::clicked, this, [this] { setRegistryMode(true); });
    connect(m_more, &QPushButton::clicked, m_model, &CatalogModel::fetchNextPage);
    return widgetWith(
        column({divider(), column({links}, 0, {space::page, space::control, space::page, space::control})}, 0));
}

QWidget *CatalogPage::content() const
{
    return m_grid->isHidden() ? static_cast<QWidget *>(m_search) : m_grid;
}

void CatalogPage::showEntry(const QString &id)
{
    const CatalogEntry *entry = builtInEntry(id);
    if (!entry)
        return;
    m_isRegistry = false;
    chooseCategory(entry->categories.contains(catalogCategories.front()) ? 0 : allCategories);
    openEntry(*entry);
}

bool CatalogPage::handlesSignIn(const QString &name) const
{
    return isVisible() && (m_store.isStarting(name) || (m_pane->isVisible() && m_pane->server() == name));
}

void CatalogPage::chooseCategory(int index)
{
    m_category = index;
    m_search->clear();
    showBuiltIn();
}

void CatalogPage::showBuiltIn()
{
    if (m_isRegistry)
        return;
    m_isFilled = true;
    m_wantsFirst = false;
    const int shown = m_search->text().trimmed().isEmpty() ? m_category : allCategories;
    m_categories->setCurrent(shown);
    m_categoryBox->setCurrentIndex(shown);
    m_model->showBuiltIn(catalogCategories.at(m_category), m_search->text());
}

void CatalogPage::setRegistryMode(bool on)
{
    m_isRegistry = on;
    m_wantsFirst = false;
    closePane();
    if (!on)
        showBuiltIn();
    else if (m_search->text().trimmed().isEmpty())
        m_model->clear();
    else
        searchRegistry();
    focusSearch();
}

void CatalogPage::searchRegistry()
{
    m_model->searchRegistry(m_search->text());
}

void CatalogPage::changeRegistry()
{
    auto *dialog = new RegistryDialog(m_store.servers().host(), this);
    connect(dialog, &QDialog::accepted, this, [this] { setRegistryMode(true); });
    dialog->open();
}

void CatalogPage::openEntry(const CatalogEntry &entry)
{
    m_pane->showEntry(entry);
    m_pane->show();
    fitWidth();
    selectOpenEntry();
    m_pane->focusFirstStep();
}

void CatalogPage::openFirstIfWanted()
{
    if (!m_model->isStale() && std::exchange(m_wantsFirst, false) && m_model->rowCount() > 0)
        openEntry(m_model->entryAt(0));
}

void CatalogPage::closePane()
{
    content()->setFocus();
    m_pane->hide();
    m_grid->clearSelection();
    fitWidth();
}

void CatalogPage::selectOpenEntry()
{
    const QModelIndex index = m_model->indexOf(m_pane->entry().id);
    if (!m_pane->isHidden() && index.isValid() && !m_grid->selectionModel()->hasSelection()
        && m_model->entryAt(index.row()) == m_pane->entry())
        m_grid->setCurrentIndex(index);
}

void CatalogPage::refresh()
{
    m_registryBar->setVisible(m_isRegistry);
    m_toRegistry->setVisible(!m_isRegistry);
    m_more->hide();
    m_pageProblem->setMessage(Tone::Error, {});
    fitWidth();
    selectOpenEntry();
    if (m_isRegistry) {
        showRegistryState();
        return;
    }
    m_count->setText(tr("%L1 well-known servers").arg(builtInCatalog().size()));
    const EmptyState::Content nothing{"search", tr("No matching built-in servers"),
                                      tr("Try other keywords, or search the registry, whose servers are unreviewed."),
                                      tr("Search the MCP Registry"), [this] { setRegistryMode(true); }};
    m_emptyState->setContent(m_model->rowCount() == 0 ? std::optional(nothing) : std::nullopt);
}

void CatalogPage::showRegistryState()
{
    const QString setting = m_store.servers().host().settings().get<QString>("registry_url");
    const QString site = QUrl(setting.isEmpty() ? QString(officialRegistry) : setting).host(QUrl::FullyEncoded);
    m_count->setText(tr("Unreviewed, from %1").arg(site));

    const CatalogModel::RegistrySearch search = m_model->registrySearch().value_or(CatalogModel::RegistrySearch());
    const QString problem = search.error ? search.error->message.toString() : QString();
    m_more->setVisible(!search.nextCursor.isEmpty());
    m_more->setText(search.isLoading ? tr("Loading…") : tr("More results"));
    if (m_model->rowCount() > 0) {
        m_pageProblem->setMessage(Tone::Error, problem);
        m_emptyState->setContent(std::nullopt);
    } else if (!m_model->registrySearch()) {
        m_emptyState->setContent({{"search", tr("Search the MCP Registry"),
                                   tr("Type part of a server’s name and press Enter. Nothing is sent until then.")}});
    } else if (search.isLoading) {
        m_emptyState->setContent({{"clock", tr("Searching the registry…"), tr("This can take 20 seconds."),
                                   tr("Cancel"), [this] { m_model->clear(); }}});
    } else if (search.error) {
        m_emptyState->setContent(
            {{"alert", tr("Search failed"), problem, tr("Try again"), [this] { m_model->fetchNextPage(); }}});
    } else {
        m_emptyState->setContent({{"search", tr("No matching server names"),
                                   tr("The registry searches names only. Try one short word, such as “postgres”.")}});
    }
}

void CatalogPage::resizeEvent(QResizeEvent *)
{
    fitWidth();
}

void CatalogPage::fitWidth()
{
    const int em = fontMetrics().height();
    m_pane->setFixedWidth(std::clamp(width() / 3, 22 * em, 27 * em));
    m_paneEdge->setVisible(!m_pane->isHidden());
    const int room = width() - (m_pane->isHidden() ? 0 : m_pane->width()) - 2 * space::page;
    const bool fits = m_categories->width() <= room;
    m_search->setFixedWidth(fits ? std::min(room / 2, 22 * em) : 14 * em);
    m_search->setPlaceholderText(m_isRegistry ? tr("Search by name")
                                 : fits       ? tr("What should your agent do?")
                                              : tr("Search the catalog"));
    m_categories->setVisible(!m_isRegistry && fits);
    m_categoryBox->setVisible(!m_isRegistry && !fits);
}

} // namespace patchbay
