#include "ui/traffic/traffictab.h"

#include "core/config/filter/toolnames.h"
#include "models/common/format.h"
#include "ui/theme/painting.h"
#include "ui/traffic/exchangeview.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/linkbutton.h"
#include "ui/widgets/rowdelegate.h"

#include <QComboBox>
#include <QScrollBar>

namespace patchbay {

namespace {

class TrafficDelegate final : public RowDelegate
{
public:
    using RowDelegate::RowDelegate;

private:
    void paintCell(QPainter &painter, const QRect &rect, const QModelIndex &index, const Colors &colors) const override
    {
        constexpr std::array toneOfOutcome{Tone::Neutral, Tone::Busy, Tone::Good, Tone::Error, Tone::Attention};
        const QString text = index.data().toString();
        const auto outcome = index.data(TrafficModel::OutcomeRole).value<TrafficOutcome>();
        if (index.column() == TrafficModel::OutcomeColumn && outcome != TrafficOutcome::Delivered)
            paintPill(painter, rect, text, {}, colors[toneOfOutcome.at(size_t(outcome))]);
        else if (index.column() == TrafficModel::TitleColumn)
            paintText(painter, rect, text, {fonts::fixed(), colors.text, Qt::AlignLeft, Qt::ElideMiddle});
        else
            paintText(painter, rect, text,
                      {fonts::secondary(), colors.muted,
                       index.column() == TrafficModel::DurationColumn ? Qt::AlignRight : Qt::AlignLeft});
    }
};

} // namespace

TrafficTab::TrafficTab(Host &host)
    : m_model(new TrafficModel(host, this))
    , m_filter(new TrafficFilterModel(*m_model, this))
    , m_search(searchField("trafficSearch", tr("Search traffic")))
    , m_show(new QComboBox)
    , m_export(new LinkButton("trafficExport", tr("Export…")))
    , m_saveError(new Banner("trafficSaveError", {space::page, 0, space::page, space::control}))
    , m_table(new TableView("trafficTable", tr("Traffic"), m_filter, metrics::pillHeight() + space::control))
    , m_exchange(new ExchangeView)
{
    m_show->setObjectName("trafficShow");
    m_show->setAccessibleName(tr("Filter traffic"));
    m_show->addItems({tr("All traffic"), tr("MCP messages"), tr("HTTP"), tr("Sign-in"), tr("Failures")});

    auto *scope = new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText);
    scope->setText(tr("Last 1,000 messages, secrets masked"));

    m_emptyState = new EmptyState("trafficEmpty", sideBySide(m_table, m_exchange, 47));
    setLayout(column({row({m_search, m_show, Wide{scope}, m_export}, space::control,
                          {space::page, space::control, space::page, space::control}),
                      m_saveError, divider(), Wide{m_emptyState}},
                     0));
    setUpTable();

    connect(m_search, &QLineEdit::textChanged, this, &TrafficTab::applyQuery);
    connect(m_show, &QComboBox::currentIndexChanged, this, &TrafficTab::applyQuery);
    connect(m_export, &QPushButton::clicked, this, &TrafficTab::exportListed);
    connect(m_exchange, &ExchangeView::saved, this, &TrafficTab::reportSave);
    connect(m_model, &TrafficModel::fetched, this, &TrafficTab::refresh);
    fetchWhileShown(*m_model);
}

void TrafficTab::setUpTable()
{
    new TrafficDelegate(*m_table);
    const QFontMetrics words(fonts::secondary());
    const int em = fontMetrics().height();
    const int duration = std::max(words.horizontalAdvance(Format::duration(std::chrono::minutes(88))),
                                  words.horizontalAdvance(TrafficModel::tr("Duration")));
    const int outcome = std::max(pillWidth(TrafficModel::tr("Cancelled"), false),
                                 words.horizontalAdvance(TrafficModel::tr("Notification")) + 2);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->planColumns({{space::page + words.horizontalAdvance("00:00:00.000") + space::medium, 32 * em},
                          {0},
                          {6 * em, 40 * em},
                          {duration + 2 * space::control + space::tiny},
                          {outcome + space::control + space::page}});
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &TrafficTab::showCurrent);

    const QScrollBar *bar = m_table->verticalScrollBar();
    connect(bar, &QScrollBar::actionTriggered, this,
            [this, bar] { m_follows = bar->sliderPosition() >= bar->maximum(); });
}

void TrafficTab::showServer(const QString &name)
{
    m_server = name;
    m_follows = true;
    m_search->clear();
    m_saveError->hide();
    m_model->showServer(name);
    showCurrent();
}

void TrafficTab::applyQuery()
{
    m_filter->setQuery(TrafficFilterModel::Show(m_show->currentIndex()), m_search->text().trimmed());
    refresh();
}

void TrafficTab::refresh()
{
    std::optional<EmptyState::Content> content;
    if (m_model->rowCount() == 0) {
        content = {"activity", tr("No traffic yet"), tr("Requests to this server appear here, with their responses.")};
    } else if (m_filter->rowCount() == 0) {
        content = {"search", tr("No matching messages"), tr("The search covers requests and responses."),
                   tr("Clear filter"), [this] {
                       m_search->clear();
                       m_show->setCurrentIndex(0);
                   }};
    }
    m_emptyState->setContent(content);
    if (m_follows && !m_table->hasFocus())
        m_table->scrollToBottom();
    showCurrent();
}

void TrafficTab::showCurrent()
{
    const QModelIndex current = m_table->currentIndex();
    m_exchange->present(current.isValid() ? &m_filter->entryAt(current.row()) : nullptr);
}

void TrafficTab::exportListed()
{
    QList<TrafficEntry> entries;
    for (int row = 0; row < m_filter->rowCount(); ++row)
        entries.append(m_filter->entryAt(row));
    saveAs(m_export, tr("Export traffic"), cleanedName(m_server) + "-traffic.json",
           std::bind_front(exportedTraffic, m_server, entries), std::bind_front(&TrafficTab::reportSave, this));
}

void TrafficTab::reportSave(const Status &saved)
{
    m_saveError->setMessage(Tone::Error, saved ? QString() : saved.error().message.toString());
}

} // namespace patchbay
