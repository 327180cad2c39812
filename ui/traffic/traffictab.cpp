#include "ui/traffic/traffictab.h"

#include "core/config/filter/toolnames.h"
#include "models/common/format.h"
#include "ui/theme/painting.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/emptystate.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/rowdelegate.h"

#include <QComboBox>
#include <QPlainTextEdit>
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
        if (index.column() == TrafficModel::OutcomeColumn)
            paintPill(painter, rect, text, {},
                      colors[toneOfOutcome.at(size_t(index.data(TrafficModel::OutcomeRole).value<TrafficOutcome>()))]);
        else if (index.column() == TrafficModel::TitleColumn)
            paintText(painter, rect, text, {fonts::fixed(), colors.text, Qt::AlignLeft, Qt::ElideMiddle});
        else
            paintText(painter, rect, text,
                      {fonts::secondary(), colors.muted,
                       index.column() == TrafficModel::DurationColumn ? Qt::AlignRight : Qt::AlignLeft});
    }
};

/// Setting the same text again would lose the user's place in it.
void present(QPlainTextEdit *view, const QString &text)
{
    if (view->toPlainText() != text)
        view->setPlainText(text);
}

/// An HTTP message has its head, an empty line, and its body.
QString readable(const QString &message)
{
    const qsizetype bodyStart = message.startsWith(u'{') ? 0 : message.indexOf("\n\n") + 2;
    return message.left(bodyStart) + Format::indentedJson(message.mid(bodyStart));
}

QWidget *captioned(const QString &caption, QPlainTextEdit *view)
{
    QLabel *label = mutedLabel(caption);
    label->setContentsMargins(space::control, space::tiny, 0, 0);
    view->setFrameShape(QFrame::NoFrame);
    view->viewport()->setBackgroundRole(QPalette::Window);
    return widgetWith(column({label, Wide{view}}, 0));
}

} // namespace

TrafficTab::TrafficTab(Host &host)
    : m_model(new TrafficModel(host, this))
    , m_filter(new TrafficFilterModel(*m_model, this))
    , m_search(searchField("trafficSearch", tr("Search the traffic")))
    , m_show(new QComboBox)
    , m_export(pushButton("trafficExport", tr("Export…")))
    , m_saveError(new Banner("trafficSaveError", {space::page, 0, space::page, space::control}))
    , m_table(new TableView("trafficTable", tr("Traffic"), m_filter, metrics::pillHeight() + space::control))
    , m_request(codeView("trafficRequest", tr("Request")))
    , m_reply(codeView("trafficReply", tr("Reply")))
{
    m_show->setObjectName("trafficShow");
    m_show->setAccessibleName(tr("Which traffic to list"));
    m_show->addItems({tr("All traffic"), tr("MCP messages"), tr("HTTP"), tr("Sign-in"), tr("Failures")});

    auto *scope = new ElidedLabel(fonts::secondary(), QPalette::PlaceholderText);
    scope->setText(tr("The latest 1,000, with secrets masked"));

    QWidget *messages = widgetWith(row(
        {Wide{captioned(tr("Request"), m_request)}, divider(Qt::Vertical), Wide{captioned(tr("Reply"), m_reply)}}, 0));
    m_emptyState = new EmptyState("trafficEmpty", sideBySide(m_table, messages, 52));
    setLayout(column({row({m_search, m_show, Wide{scope}, m_export}, space::control,
                          {space::page, space::medium, space::page, space::medium}),
                      m_saveError, Wide{m_emptyState}},
                     0));
    setUpTable();

    connect(m_search, &QLineEdit::textChanged, this, &TrafficTab::applyQuery);
    connect(m_show, &QComboBox::currentIndexChanged, this, &TrafficTab::applyQuery);
    connect(m_export, &QPushButton::clicked, this, &TrafficTab::exportListed);
    connect(m_model, &TrafficModel::fetched, this, &TrafficTab::refresh);
    fetchWhileShown(*m_model);
}

void TrafficTab::setUpTable()
{
    new TrafficDelegate(*m_table);
    const QFontMetrics words(fonts::secondary());
    const int em = fontMetrics().height();
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->planColumns({{space::page + words.horizontalAdvance("00:00:00.000") + space::medium, 32 * em},
                          {0},
                          {6 * em, 40 * em},
                          {words.horizontalAdvance("88,888 ms") + 2 * space::control, 24 * em},
                          {pillWidth(TrafficModel::tr("Cancelled"), false) + space::control + space::page}});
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
        content = {"activity", tr("No traffic yet"), tr("Each request to this server appears here, beside its reply.")};
    } else if (m_filter->rowCount() == 0) {
        content = {"search", tr("No message matches"), tr("The search looks at requests and replies."),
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
    if (!current.isValid()) {
        present(m_request, tr("Select a message to read it."));
        present(m_reply, {});
        return;
    }
    const TrafficEntry &entry = m_filter->entryAt(current.row());
    QStringList reply{readable(entry.reply), entry.failure.toString()};
    if (entry.outcome == TrafficOutcome::Delivered && entry.reply.isEmpty())
        reply.append(tr("A notification has no reply."));
    if (entry.isCut)
        reply.prepend(tr("Only the start of a long message is kept."));
    reply.removeAll(QString());
    present(m_request, readable(entry.request));
    present(m_reply, reply.join("\n\n"));
}

void TrafficTab::exportListed()
{
    QList<TrafficEntry> entries;
    for (int row = 0; row < m_filter->rowCount(); ++row)
        entries.append(m_filter->entryAt(row));
    saveAs(m_export, tr("Export the traffic"), cleanedName(m_server) + "-traffic.json",
           std::bind_front(exportedTraffic, m_server, entries), [this](const Status &saved) {
               m_saveError->setMessage(Tone::Error, saved ? QString() : saved.error().message.toString());
           });
}

} // namespace patchbay
